import { House } from "lucide-react";
import { changeBuilding } from "../../../shared/edits/buildings.ts";
import { type Bounds, include, noBounds } from "../../../shared/geometry/bounds.ts";
import { castRay, type Solid } from "../../../shared/geometry/solid.ts";
import { add, addScaled, type Vec3 } from "../../../shared/geometry/vector.ts";
import { buildingsById, type Layout } from "../../../shared/layout/layout.ts";
import { buildingNames } from "../../../shared/layout/names.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import { cornersOf, extentOf, PLACEHOLDER, solidAt } from "../../../shared/layout/plots.ts";
import { hitSurface } from "../../../shared/layout/surface.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { useView } from "../../editor/state/view.ts";
import { slideDrag } from "../../editor/tools/groupDrag.ts";
import { hitLine, mayBeInReach } from "../../editor/tools/hitTest.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import type { PointerInput } from "../../editor/tools/tool.ts";
import { boxEdges, frontMark } from "../../viewport/boxLines.ts";
import { highlightColor } from "../../viewport/looks.ts";
import { Strokes } from "../../viewport/Strokes.tsx";
import { BuildingInspector } from "./BuildingInspector.tsx";
import { isOfLevel, isRaised, propDrag } from "./spots.ts";

/** The box around a building. Automatic poles are not in the document, so they have none. */
function solidOf(id: string, layout: Layout): Solid | undefined {
  const placed = buildingsById(layout).get(id);
  if (placed) return placed.automatic ? undefined : solidAt(placed.frame, extentOf(placed.resolved));
  const unplaced = findById(layout.unplaced, id);
  return unplaced && solidAt(unplaced, PLACEHOLDER);
}

const uprightOf = ({ frame: { at }, resolved }: PlacedBuilding): Vec3[] => [
  at,
  add(at, [0, extentOf(resolved).size[1], 0]),
];

const drawnBoundsOf = memoize((building: PlacedBuilding): Bounds => {
  const corners = cornersOf(solidAt(building.frame, extentOf(building.resolved)));
  return [...corners, ...uprightOf(building)].reduce((bounds, point) => include(bounds, point), noBounds());
});

function buildingUnder(input: PointerInput, layout: Layout): string | undefined {
  const surface = hitSurface(layout, input.ray);
  const owner = surface?.box?.owner;
  let nearest = { id: owner?.automatic ? undefined : owner?.id, distance: surface?.distance ?? Infinity };
  const around = layout.buildings.filter((each) => !each.automatic && mayBeInReach(drawnBoundsOf(each), input));
  for (const { id } of [
    ...layout.unplaced,
    ...around.filter(({ boxes, meshes }) => boxes.length + meshes.length === 0),
  ]) {
    const solid = solidOf(id, layout);
    const hit = solid && castRay(solid, input.ray);
    if (hit && hit.distance < nearest.distance) nearest = { id, distance: hit.distance };
  }
  // From afar a pole is thinner than the pointer.
  const poles = around.filter(({ kind }) => kind === "pole");
  const pole = hitLine(poles, (each) => [uprightOf(each)], input, layout);
  return pole?.id ?? nearest.id;
}

export const selectable: Selectable = {
  kind: "building",
  noun: "building",
  icon: House,
  subjects: ["cell"],
  order: 50,
  boxed: "byCentre",
  hitTest(input, { layout }) {
    const id = buildingUnder(input, layout);
    return id === undefined ? undefined : { kind: "building", id };
  },
  points({ id }, { layout }) {
    const solid = solidOf(id, layout);
    return solid && cornersOf(solid);
  },
  drag({ id }, { ray }, built) {
    const [solid, building] = [solidOf(id, built.layout), findById(built.cell.buildings, id)];
    // A level can fill the view. A drag over it draws a box, and only the gizmo moves it.
    if (!solid || !building || isOfLevel(id, built.cell)) return undefined;
    const placed = buildingsById(built.layout).get(id);
    const isMounted = placed?.resolved.recipe.kind === "prop" && !building.float && isRaised(building.at, built.layout);
    if (isMounted && useView.getState().selection.length === 1) return propDrag(placed, built);
    const surface = hitSurface(built.layout, ray);
    const hit = surface?.box?.owner.id === id ? surface : (castRay(solid, ray) ?? surface);
    return hit && slideDrag(addScaled(ray.origin, ray.direction, hit.distance), building.at, built);
  },
  rename: ({ id }, name, { cell }) => changeBuilding(cell.id, id, { name }),
  outline: {
    title: "Buildings",
    rows: ({ cell, layout }) =>
      cell.buildings.map((building) => {
        const recipe = buildingsById(layout).get(building.id)?.resolved.recipe;
        const { id } = building;
        if (!recipe) return { id, label: displayName(building), detail: "No recipe", faulty: true };
        const label = buildingNames(layout).get(id) ?? id;
        return { id, label, detail: label.startsWith(displayName(recipe)) ? undefined : displayName(recipe) };
      }),
  },
  Inspector: BuildingInspector,
  Highlight({ selection, built, faint }) {
    const solids = selection.flatMap(({ id }) => solidOf(id, built.layout) ?? []);
    const lines = solids.flatMap((solid) => (faint ? boxEdges(solid) : [...boxEdges(solid), frontMark(solid)]));
    const color = highlightColor(faint);
    return (
      <>
        <Strokes lines={lines} color={color} width={faint ? 1.2 : 1.8} onTop={false} />
        {!faint && <Strokes lines={lines} color={color} width={1} opacity={0.35} />}
      </>
    );
  },
};
