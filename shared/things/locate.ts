import type { Cell } from "../format/cell.ts";
import type { RunPoint } from "../format/dressing.ts";
import { stretchKindAt } from "../format/dressing.ts";
import { holderOf } from "../format/links.ts";
import type { Recipe } from "../format/recipe.ts";
import { pointAt, solveCatenary } from "../geometry/catenary.ts";
import { toWorld } from "../geometry/frame.ts";
import { segmentAt } from "../geometry/polyline.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { roundPoint } from "../geometry/vector.ts";
import { type PlacedBuilding, placeBuilding } from "../layout/placeBuilding.ts";
import { placementOf } from "../layout/plots.ts";
import { findById } from "../util/ids.ts";
import type { Locate } from "./kind.ts";

/** A tie is found on a cable of this sag, unless the cable has its own. */
const USUAL_SAG = 0.03;

/**
 * Finds points that are on a cell's buildings and cables, or on the automatic poles among `placed`. A fixing that
 * cannot be found is taken to be at its building's foot.
 */
export function locateIn(cell: Cell, recipes: readonly Recipe[], placed: readonly PlacedBuilding[]): Locate {
  function locateTie(id: string, along: number, passed: readonly string[]): Vec3 | undefined {
    const [choice, run] = [findById(cell.cables, id), findById(cell.runs ?? [], id)];
    const points = choice ? [{ fixing: choice.from }, { fixing: choice.to }] : (run?.points ?? []);
    const ends = passed.includes(id)
      ? []
      : points.map((point) => locate(point, [...passed, id])).filter((at) => at !== undefined);
    if (ends.length < 2) return undefined;
    const { index, share } = segmentAt(ends, along);
    const sag = run && stretchKindAt(run, index) !== "hang" ? 0 : (choice?.sag ?? run?.sags?.[index] ?? USUAL_SAG);
    return roundPoint(pointAt(solveCatenary(ends[index], ends[index + 1], sag), share));
  }

  function locate(point: RunPoint, passed: readonly string[]): Vec3 | undefined {
    if (Array.isArray(point)) return point;
    if ("cell" in point) return undefined;
    if ("cable" in point) return locateTie(point.cable, point.along, passed);
    const building = findById(cell.buildings, holderOf(point));
    const recipe = findById(recipes, building?.recipe);
    const holder = building ? recipe && placeBuilding(building, recipe) : findById(placed, holderOf(point));
    const frame = building ? placementOf(building) : holder?.frame;
    if (!frame) return undefined;
    if ("building" in point) return roundPoint(toWorld(frame, point.at));
    return roundPoint(findById(holder?.fixings ?? [], point.fixing)?.at ?? frame.at);
  }
  return (point) => locate(point, []);
}
