import type { Street } from "../format/cell.ts";
import { distanceBetweenSegments, distanceToSegment } from "../geometry/plan.ts";
import { boundsOfLine, boundsOfPoint, type PlanBounds, PlanIndex } from "../geometry/planIndex.ts";
import type { Vec2, Vec3 } from "../geometry/vector.ts";
import { memoize } from "../util/memo.ts";

/** One straight stretch of a street. */
export interface StreetLeg extends PlanBounds {
  street: Street;
  a: Vec2;
  b: Vec2;
}

export type StreetIndex = PlanIndex<StreetLeg>;

const legsOf = memoize((street: Street) =>
  street.points.slice(1).map((b, i): StreetLeg => {
    const a = street.points[i];
    const half = street.width / 2;
    const [minX, maxX] = [Math.min(a[0], b[0]) - half, Math.max(a[0], b[0]) + half];
    const [minZ, maxZ] = [Math.min(a[1], b[1]) - half, Math.max(a[1], b[1]) + half];
    return { street, a, b, minX, minZ, maxX, maxZ };
  }),
);

/** An unchanged street keeps the same leg objects, so later steps can tell which streets an edit touched. */
export const indexStreets: (streets: readonly Street[]) => StreetIndex = memoize(
  (streets) => new PlanIndex(streets.flatMap(legsOf)),
);

/** Keeps a point exactly on a street's edge on the street, wherever in the world the street is. */
const EDGE = 1e-6;

/** The legs whose edge is within `margin` of a point. */
export function legsNear(streets: StreetIndex, p: Vec3, margin: number): StreetLeg[] {
  return streets
    .near(boundsOfPoint(p), margin + EDGE)
    .filter(({ street, a, b }) => distanceToSegment(p[0], p[2], a, b) <= street.width / 2 + margin + EDGE);
}

export function passesOverStreet(streets: StreetIndex, from: Vec3, to: Vec3): boolean {
  return streets
    .near(boundsOfLine(from, to), EDGE)
    .some(
      ({ street, a, b }) =>
        distanceBetweenSegments([from[0], from[2]], [to[0], to[2]], a, b) <= street.width / 2 + EDGE,
    );
}
