import { makeFrame } from "../geometry/frame.ts";
import { makeSolid, topAt } from "../geometry/solid.ts";
import { clamp, roundPoint, scale, type Vec3 } from "../geometry/vector.ts";
import { fractionsInBox, pointInBox } from "../layout/resolveFixing.ts";
import type { LocalPart } from "../layout/resolveRecipe.ts";
import { STAND_OFF } from "./suggestFixings.ts";

export interface PartSpot {
  /** Fractions of the part's box. */
  at: Vec3;
  offset: Vec3;
}

/**
 * A point of a part's surface, drawn to the edges, corners and middle lines that are within `reach` metres.
 * `also` is a place whose lines attract it too. All is in the building's own frame.
 */
export function snapOnPart(part: LocalPart, point: Vec3, normal: Vec3, reach: number, also?: Vec3): PartSpot {
  const at = fractionsInBox(part, point).map((raw, axis) => {
    const share = clamp(raw, 0, 1);
    const lines = [0, 0.5, 1, ...(also ? [also[axis]] : [])];
    const nearest = lines.reduce((best, line) => (Math.abs(line - share) < Math.abs(best - share) ? line : best));
    return Math.abs(nearest - share) * part.size[axis] <= Math.max(reach, 1e-6) ? nearest : share;
  }) as Vec3;
  if (part.slopes.length > 0) {
    const solid = makeSolid(makeFrame(part.at, 0), part.size, part.slopes);
    const top = Math.max(0, topAt(solid, pointInBox(part, at)) - part.at[1]) / part.size[1];
    at[1] = normal[1] > 1e-6 ? top : Math.min(at[1], top);
  }
  // On an edge it stands out from the wall, whichever of the two faces was clicked.
  const outward = (share: number): number => (share === 0 ? -1 : share === 1 ? 1 : 0);
  const out: Vec3 = [outward(at[0]), 0, outward(at[2])];
  const isRidge = part.slopes.length > 0 && at[1] > 1 - 1e-9;
  const way: Vec3 = out.some(Boolean) ? out : isRidge ? [0, 1, 0] : normal;
  return { at: roundPoint(at), offset: roundPoint(scale(way, STAND_OFF)) };
}

/** A row that runs from a corner along one wall stands off that wall alone. */
export function rowOffset(start: PartSpot, end: PartSpot, normal: Vec3): Vec3 {
  const shared = start.offset.map((value, axis) => (value === end.offset[axis] ? value : 0)) as Vec3;
  return shared.some(Boolean) ? shared : roundPoint(scale(normal, STAND_OFF));
}
