import type { Cell } from "../format/cell.ts";
import { holderOf } from "../format/links.ts";
import type { Recipe } from "../format/recipe.ts";
import { toWorld } from "../geometry/frame.ts";
import { roundPoint } from "../geometry/vector.ts";
import { type PlacedBuilding, placeBuilding } from "../layout/placeBuilding.ts";
import { placementOf } from "../layout/plots.ts";
import { findById } from "../util/ids.ts";
import type { Locate } from "./kind.ts";

/**
 * Finds points that are on a cell's buildings, or on the automatic poles among `placed`. A fixing that cannot be
 * found is taken to be at its building's foot.
 */
export const locateIn =
  (cell: Cell, recipes: readonly Recipe[], placed: readonly PlacedBuilding[]): Locate =>
  (point) => {
    if (Array.isArray(point)) return point;
    const building = findById(cell.buildings, holderOf(point));
    const recipe = findById(recipes, building?.recipe);
    const holder = building ? recipe && placeBuilding(building, recipe) : findById(placed, holderOf(point));
    const frame = building ? placementOf(building) : holder?.frame;
    if (!frame) return undefined;
    if ("building" in point) return roundPoint(toWorld(frame, point.at));
    return roundPoint(findById(holder?.fixings ?? [], point.fixing)?.at ?? frame.at);
  };
