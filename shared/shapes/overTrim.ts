// Sills, courses and pipes seldom collide, since an automatic cable need not mind them. One that is routed by hand must.

import { modelOf } from "../format/recipe.ts";
import { boundsOfLine, PlanIndex } from "../geometry/planIndex.ts";
import { trimmed } from "../geometry/polyline.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { addScaled, distance, polylineLength } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import type { Box, PlacedBuilding } from "../layout/placeBuilding.ts";
import { placePart } from "../layout/placeBuilding.ts";
import { BoxSurfaces } from "../obstacles/boxSurfaces.ts";
import { Obstacles } from "../obstacles/obstacles.ts";
import { memoize } from "../util/memo.ts";
import { type Draping, drapeBetween } from "./drapeBetween.ts";
import { HUG_REACH, hugBetween } from "./hug.ts";

/** Metres that trim may stand out from the parts that collide. */
const TRIM_REACH = 1;
/** Metres of trim that an end is lifted out of. */
const DEEPEST_END = 0.3;
/** A way over the trim may be this many times as long as one that goes through it, and a metre more. */
const MOST_DETOUR = 1.6;

/** The plain parts that are seen and do not collide. A model's box says too little about its surface. */
const trimOf = memoize(
  (building: PlacedBuilding) =>
    new PlanIndex(
      building.resolved.parts
        .filter(({ source }) => source.visible && !source.collides && !modelOf(source))
        .map((part) => placePart(building, part)),
    ),
);

const isWorthIt = (over: readonly Vec3[], through: readonly Vec3[]): boolean =>
  polylineLength(over) < MOST_DETOUR * polylineLength(through) + 1;

const trimIn = ({ boxes }: Layout): BoxSurfaces<Box> =>
  new BoxSurfaces({
    near: (bounds, reach = 0) =>
      [...new Set(boxes.near(bounds, reach + TRIM_REACH).map(({ owner }) => owner))].flatMap((owner) =>
        trimOf(owner).near(bounds, reach),
      ),
  });

/** Whether a line in the upright plane from a to b passes into trim, other than that which its ends are fixed among. */
export function trimTest(layout: Layout, a: Vec3, b: Vec3): (points: readonly Vec3[]) => boolean {
  const trim = new Obstacles([trimIn(layout)]).around(boundsOfLine(a, b), TRIM_REACH);
  return (points) => trim.hit(trimmed(points, DEEPEST_END)) !== undefined;
}

/** A way that drapes, over the buildings' trim if there is such a way, and else through it. */
export function drapeOverTrim(
  layout: Layout,
  solid: Obstacles<Box>,
  a: Vec3,
  b: Vec3,
  draping: Draping,
): Vec3[] | undefined {
  const through = drapeBetween(solid, a, b, draping);
  const trim = trimIn(layout);
  if (!through || !new Obstacles([trim]).hit(through)) return through;
  const over = drapeBetween(solid.with([trim]), a, b, draping);
  return over && isWorthIt(over, through) ? over : through;
}

export interface Hug {
  points: Vec3[];
  /** All that it keeps out of. */
  obstacles: Obstacles<Box>;
}

/** A way that hugs, over the buildings' trim if there is such a way, and else through it. */
export function hugOverTrim(layout: Layout, solid: Obstacles<Box>, a: Vec3, b: Vec3, gap: number): Hug | undefined {
  const through = hugBetween(solid, a, b, gap);
  if (!through) return undefined;
  const trim = trimIn(layout);
  if (through.every((point, i) => i === 0 || !trim.cast(through[i - 1], point)))
    return { points: through, obstacles: solid };

  const [start, end] = [a, b].map((point) => {
    const out = solid.nearest(point, HUG_REACH)?.normal;
    const cover = out && trim.cast(addScaled(point, out, DEEPEST_END), point);
    return cover ? addScaled(cover.at, out, gap) : point;
  });
  const obstacles = solid.with([trim]);
  const over = hugBetween(obstacles, start, end, gap);
  const points = over && [...(distance(a, start) > 0 ? [a] : []), ...over, ...(distance(b, end) > 0 ? [b] : [])];
  const isBetter = points && isWorthIt(points, through) && !solid.hit(points.slice(1, -1));
  return isBetter ? { points, obstacles } : { points: through, obstacles: solid };
}
