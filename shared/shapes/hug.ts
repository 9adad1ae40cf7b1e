import { LIMITS } from "../format/limits.ts";
import { lengthsAlong, subdivided, thinned } from "../geometry/polyline.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { addScaled, clamp, cross, direction, distance, normalize } from "../geometry/vector.ts";
import type { Obstacles } from "../obstacles/obstacles.ts";
import { walkSurfaces } from "./hugWalk.ts";
import { rounded } from "./rounded.ts";

/** Metres. An end that is further from any surface has nothing to follow. */
export const HUG_REACH = 0.6;
/** Metres along each leg that a corner is rounded over. */
const BEND = 0.11;

/** Metres from a surface to the middle of a cable that hugs it. */
export const hugGap = (radius: number): number => clamp(radius + 0.02, 0.035, 0.07);

/** The nearest place that is `gap` from every surface. In a corner it takes a push from each. */
function seated(obstacles: Obstacles<unknown>, point: Vec3, gap: number): Vec3 | undefined {
  let hit = obstacles.nearest(point, HUG_REACH);
  let seat: Vec3 | undefined;
  for (let push = 0; hit && push < 4; push++) {
    seat = addScaled(hit.at, hit.normal, gap);
    hit = obstacles.nearest(seat, 0.98 * gap);
  }
  return seat;
}

/** A way from a to b that keeps close to the surfaces between them. Undefined if there is none. */
export function hugBetween(obstacles: Obstacles<unknown>, a: Vec3, b: Vec3, gap: number): Vec3[] | undefined {
  if (distance(a, b) > LIMITS.laidStretch) return undefined;
  const [start, end] = [seated(obstacles, a, gap), seated(obstacles, b, gap)];
  const walked = start && end && walkSurfaces(obstacles, start, end, gap);
  if (!walked) return undefined;
  const corners = thinned([a, ...walked, b], gap / 7);
  return rounded(
    obstacles,
    corners.filter((point, i) => i === 0 || distance(point, corners[i - 1]) > 1e-6),
    gap,
    BEND,
  );
}

/** Metres from each end over which a bundle fans out. */
const FAN = 0.4;

/** The same way, `aside` metres across the surface, or as much of that as there is room for. The ends stay. */
export function besideHug(obstacles: Obstacles<unknown>, points: readonly Vec3[], aside: number, gap: number): Vec3[] {
  const fine = subdivided(points, FAN / 2);
  const lengths = lengthsAlong(fine);
  const moved = fine.map((point, i) => {
    const way = direction(fine[i - 1] ?? point, fine[i + 1] ?? point);
    const under = obstacles.nearest(point, HUG_REACH);
    const across = normalize(cross(way, under?.normal ?? [0, 1, 0]), [0, 0, 0]);
    // The way stands further off where it is rounded through an inside corner, and so may those beside it.
    const reach = Math.max(gap + 0.025, (under?.distance ?? 0) + 0.005);
    const share = Math.min(1, lengths[i] / FAN, (lengths[lengths.length - 1] - lengths[i]) / FAN);
    const places = [1, 0.5].map((part) => addScaled(point, across, aside * share * part));
    const fits = (place: Vec3): boolean => {
      const off = obstacles.nearest(place, reach)?.distance ?? 0;
      return off > 0.6 * gap && !obstacles.cast(point, place);
    };
    return places.find(fits) ?? point;
  });
  return obstacles.hit(moved.slice(1, -1)) ? [...points] : thinned(moved, gap / 7);
}
