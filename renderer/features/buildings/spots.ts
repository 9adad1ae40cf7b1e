import { changeBuilding } from "../../../shared/edits/buildings.ts";
import type { Cell } from "../../../shared/format/cell.ts";
import type { Sea } from "../../../shared/format/harbour.ts";
import type { Recipe } from "../../../shared/format/recipe.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { roundPoint } from "../../../shared/geometry/vector.ts";
import { seaAt } from "../../../shared/harbour/sea.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import { layoutWithOnly } from "../../../shared/layout/layout.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import { extentOf } from "../../../shared/layout/plots.ts";
import { resolveRecipe } from "../../../shared/layout/resolveRecipe.ts";
import type { Seat } from "../../../shared/layout/seating.ts";
import { seatOn } from "../../../shared/layout/seating.ts";
import { hitGround, hitSurface, type SurfaceHit } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { wrapYaw } from "../../../shared/things/building.ts";
import { ridersOf } from "../../../shared/things/riders.ts";
import { snapLength } from "../../editor/state/snapping.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import { onLevel } from "../../editor/tools/groupDrag.ts";
import type { Drag } from "../../editor/tools/tool.ts";
import type { PointerInput } from "../../viewport/pointerInput.ts";

/** Metres over the ground from which a point is on something else. */
const RAISED = 0.05;

export const isRaised = ([x, y, z]: Vec3, { ground }: Layout): boolean => y > ground(x, z) + RAISED;

/** Whether it is one of an imported level's own objects, which the game has where the level's file does. */
export const isOfLevel = (id: string, { source }: Cell): boolean =>
  source?.level !== undefined && source.objects.some(({ building }) => building === id);

/** An automatic pole has no place of its own in the cell, so it holds nothing. */
const holderAt = ({ box }: SurfaceHit): string | undefined => (box?.owner.automatic ? undefined : box?.owner.id);

/** Where a recipe would go under the pointer: on the ground, on a sea or, if it is a prop, on a wall or a roof. */
export function seatUnder({ ray, mod }: PointerInput, { cell, layout }: BuiltCell, recipe: Recipe): Seat | undefined {
  const surface = recipe.kind === "prop" ? hitSurface(layout, ray) : undefined;
  if (surface && isRaised(surface.at, layout))
    return { ...seatOn(surface, extentOf(resolveRecipe(recipe))), on: holderAt(surface) };
  const hit = hitGround(layout.ground, ray)?.at;
  if (!hit) return undefined;
  const sea = waterAt(cell, hit, layout);
  const onWater = sea && onLevel(ray, sea.at[1]);
  const aimed = onWater && waterAt(cell, onWater, layout) === sea ? onWater : hit;
  const [x, z] = [snapLength(aimed[0], mod), snapLength(aimed[2], mod)];
  return { at: roundPoint([x, waterAt(cell, [x, 0, z], layout)?.at[1] ?? layout.ground(x, z), z]) };
}

/** The sea at a place, unless the land covers it there. */
export function waterAt({ seas = [] }: Cell, [x, , z]: Vec3, { ground }: Layout): Sea | undefined {
  const sea = seaAt(seas, x, z);
  return sea && (sea.basin > 0 || sea.at[1] > ground(x, z)) ? sea : undefined;
}

/** A prop that is on a wall or a roof slides over those, where any other building keeps its height. */
export function propDrag({ source, resolved }: PlacedBuilding, built: BuiltCell): Drag {
  const { cell, layout } = built;
  const held = new Set([source, ...ridersOf(cell.buildings, [source.id])].map(({ id }) => id));
  const others = layoutWithOnly(
    layout,
    layout.buildings.filter(({ id }) => !held.has(id)),
  );
  let [turned, last]: [number, PointerInput?] = [0];
  const drag = editDrag("Move building", (input) => {
    last = input;
    const hit = hitSurface(others, input.ray);
    if (!hit) return undefined;
    const { at, yaw = source.yaw } = seatOn(hit, extentOf(resolved), source.scale);
    return changeBuilding(cell.id, source.id, { at, yaw: wrapYaw(yaw + turned), on: holderAt(hit) });
  });
  function turn(yaw: number): void {
    turned += yaw;
    if (last) drag.update(last);
  }
  return { ...drag, turn };
}
