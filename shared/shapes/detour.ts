import type { Vec3 } from "../geometry/vector.ts";
import { addScaled, clamp, cross, distance, mix, normalize, roundPoint, subtract } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import { snagOn } from "./snags.ts";

/** Metres from the straight line, the least first. */
const ASIDE = [0.5, 1, 2, 3, 5, 8, 12, 20];
/** Metres that it keeps from every surface, so that there is room to sag. */
const ROOM = 0.3;

/** A point that takes the line from a to b over or round what it meets at `snag`. Undefined if there is none near. */
export function detourAround(a: Vec3, b: Vec3, snag: Vec3, { obstacles, ground }: Layout): Vec3 | undefined {
  const side = normalize(cross(subtract(b, a), [0, 1, 0]), [1, 0, 0]);
  const starts = [0.5, clamp(distance(a, snag) / distance(a, b), 0.1, 0.9)].map((share) => mix(a, b, share));
  const places = ASIDE.flatMap((metres) =>
    starts.flatMap((start) => [
      addScaled(start, [0, 1, 0], metres),
      addScaled(start, side, metres),
      addScaled(start, side, -metres),
    ]),
  );
  return places
    .map((place) => roundPoint(place, 3))
    .find((place) => !obstacles.nearest(place, ROOM) && !snagOn([a, place, b], obstacles, ground));
}
