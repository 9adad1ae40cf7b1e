import type { Stroke } from "../format/dressing.ts";
import { distanceBetweenSegments } from "../geometry/plan.ts";
import type { PlanBounds } from "../geometry/planIndex.ts";
import { boundsOfLine, PlanIndex } from "../geometry/planIndex.ts";
import type { Vec2, Vec3 } from "../geometry/vector.ts";
import { round } from "../geometry/vector.ts";
import { memoize } from "../util/memo.ts";

interface Dab extends PlanBounds {
  stroke: Stroke;
  a: Vec2;
  b: Vec2;
}

const dabsOf = memoize((strokes: readonly Stroke[]) => {
  const dabs = strokes.flatMap((stroke) =>
    stroke.points.map((b, i): Dab => {
      const [a, { radius }] = [stroke.points[i - 1] ?? b, stroke];
      const [minX, maxX] = [Math.min(a[0], b[0]) - radius, Math.max(a[0], b[0]) + radius];
      return { stroke, a, b, minX, maxX, minZ: Math.min(a[1], b[1]) - radius, maxZ: Math.max(a[1], b[1]) + radius };
    }),
  );
  return new PlanIndex(dabs);
});

/** What the brush adds to the mess of a cable from one point to another. A stroke counts once, however it winds. */
export function brushedMess(strokes: readonly Stroke[], from: Vec3, to: Vec3): number {
  const touching = dabsOf(strokes)
    .near(boundsOfLine(from, to))
    .filter(({ a, b, stroke }) => distanceBetweenSegments([from[0], from[2]], [to[0], to[2]], a, b) <= stroke.radius);
  return round(
    [...new Set(touching.map(({ stroke }) => stroke))].reduce((sum, { amount }) => sum + amount, 0),
    6,
  );
}
