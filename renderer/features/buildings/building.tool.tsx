import { HousePlus } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { addBuildings } from "../../../shared/edits/buildings.ts";
import { floatFor } from "../../../shared/edits/harbour.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { Recipe } from "../../../shared/format/recipe.ts";
import { makeFrame, yawAlong } from "../../../shared/geometry/frame.ts";
import { planDistance, type Vec3 } from "../../../shared/geometry/vector.ts";
import { yawFacingStreet } from "../../../shared/layout/frontage.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import { withNumberedNames } from "../../../shared/layout/names.ts";
import { placeBuilding } from "../../../shared/layout/placeBuilding.ts";
import { bulkOf, extentOf, isTaken, plotAt, solidAt, takenPlots } from "../../../shared/layout/plots.ts";
import { resolveRecipe } from "../../../shared/layout/resolveRecipe.ts";
import type { Seat } from "../../../shared/layout/seating.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { wrapYaw } from "../../../shared/things/building.ts";
import { displayName, newId } from "../../../shared/util/ids.ts";
import { currentProject, edit, useProject } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { currentSite } from "../../editor/state/site.ts";
import { snapAngle } from "../../editor/state/snapping.ts";
import { select } from "../../editor/state/view.ts";
import { onLevel } from "../../editor/tools/groupDrag.ts";
import type { PointerInput, Tool } from "../../editor/tools/tool.ts";
import { boxEdges, frontMark } from "../../viewport/boxLines.ts";
import { ACCENT, FAULT } from "../../viewport/looks.ts";
import { Strokes } from "../../viewport/Strokes.tsx";
import { BuildingPalette } from "./BuildingPalette.tsx";
import { Ghost } from "./Ghost.tsx";
import { kitsFor } from "./kits.ts";
import { recipeToPlace, usePlacing } from "./placing.ts";
import { isRaised, seatUnder, waterAt } from "./spots.ts";

/** Metres from a kerb within which a new building faces that street. */
const STREET_REACH = 16;
/** A drag shorter than this many metres is a shaky click, not an aim. */
const SHORTEST_AIM = 1.5;

/** `aimed` is the yaw that a wall, or dragging, has given it. */
const useSpot = create<{ at?: Vec3; aimed?: number }>(() => ({}));

const chosenRecipe = ({ style }: BuiltCell): Recipe | undefined =>
  recipeToPlace(kitsFor(currentProject().recipes, style.id), usePlacing.getState().recipeId);

function spotUnder(input: PointerInput, built: BuiltCell): Seat | undefined {
  const recipe = chosenRecipe(built);
  return recipe && seatUnder(input, built, recipe);
}

function yawAt(at: Vec3, layout: Layout): number {
  const { turn, facesStreet } = usePlacing.getState();
  const facing = facesStreet ? yawFacingStreet(layout, at, STREET_REACH) : undefined;
  return wrapYaw(useSpot.getState().aimed ?? (facing ?? 0) + turn);
}

const showAt = (seat: Seat | undefined): void => useSpot.setState({ at: seat?.at, aimed: seat?.yaw });

function place({ at, on }: Seat, built: BuiltCell): void {
  const { cell, layout } = built;
  const recipe = chosenRecipe(built);
  if (!recipe) return;
  if (cell.buildings.length >= LIMITS.buildingsPerCell) {
    notify("error", "The cell is full", `A cell holds at most ${LIMITS.buildingsPerCell} buildings.`);
    return;
  }
  const id = newId(displayName(recipe));
  const [building] = withNumberedNames(
    [{ id, recipe: recipe.id, at, yaw: yawAt(at, layout), ...(on && { on }) }],
    [recipe],
    currentSite()?.layout ?? layout,
  );
  // A prop that is put on water is a boat, until its Floats is unticked.
  const floats = recipe.kind === "prop" && waterAt(cell, at, layout)?.at[1] === at[1];
  edit(
    "Place building",
    addBuildings(
      cell.id,
      [floats ? { ...building, float: floatFor(placeBuilding(building, recipe)) } : building],
      [recipe],
    ),
  );
  select({ kind: "building", id });
}

function Overlay({ built: { layout, style } }: { built: BuiltCell }): ReactNode {
  const { at } = useSpot();
  const recipe = recipeToPlace(kitsFor(useProject().recipes, style.id), usePlacing().recipeId);
  if (!recipe) return null;
  const resolved = resolveRecipe(recipe);
  const frame = at && makeFrame(at, yawAt(at, layout));
  const solid = frame && solidAt(frame, extentOf(resolved));
  const clashes = frame && !isRaised(frame.at, layout) && isTaken(takenPlots(layout), plotAt(frame, bulkOf(resolved)));
  return (
    <>
      <Ghost resolved={resolved} frame={frame} />
      {solid && <Strokes color={clashes ? FAULT : ACCENT} lines={[boxEdges(solid)[0], frontMark(solid)]} />}
    </>
  );
}

export const tool: Tool = {
  id: "building",
  label: "Place buildings",
  icon: HousePlus,
  key: "B",
  group: "Build",
  order: 11,
  subjects: ["cell"],
  hint: "Click the ground to place a building, or drag to aim its front. Q and E turn it. A prop also goes on a wall or a roof.",
  Options: BuildingPalette,
  Overlay,
  hover: (input, built) => showAt(input && spotUnder(input, built)),
  turn: (yaw) => usePlacing.setState(({ turn }) => ({ turn: turn + yaw })),
  reset() {
    showAt(undefined);
    usePlacing.setState({ turn: 0 });
    return false;
  },
  press(input, built) {
    const seat = spotUnder(input, built);
    if (!seat) return undefined;
    const { at } = seat;
    showAt(seat);
    return {
      update({ ray, mod }) {
        const to = onLevel(ray, at[1]);
        const isAim = to && planDistance(to, at) > SHORTEST_AIM;
        useSpot.setState({ aimed: isAim ? snapAngle(yawAlong(to[0] - at[0], to[2] - at[2]) + 90, mod) : seat.yaw });
      },
      end() {
        place(seat, built);
        showAt(undefined);
      },
      cancel: () => showAt(undefined),
    };
  },
};
