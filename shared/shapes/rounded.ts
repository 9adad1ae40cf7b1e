import type { Vec3 } from "../geometry/vector.ts";
import { direction, distance, dot, mix } from "../geometry/vector.ts";
import type { Obstacles } from "../obstacles/obstacles.ts";
import { times } from "../util/times.ts";

const BEND_STEPS = 4;
/** The cosine of the least turn that is rounded. */
const SHARP = 0.87;

/** Rounds each sharp corner over `reach` metres of its legs, where that leaves half of `gap` to every surface. */
export function rounded(obstacles: Obstacles<unknown>, points: readonly Vec3[], gap: number, reach: number): Vec3[] {
  return points.flatMap((corner, i) => {
    const [before, after] = [points[i - 1], points[i + 1]];
    if (!before || !after || dot(direction(before, corner), direction(corner, after)) > SHARP) return [corner];
    const [from, to] = [before, after].map((far) => mix(corner, far, Math.min(0.45, reach / distance(corner, far))));
    const bend = times(BEND_STEPS + 1, (k) =>
      mix(mix(from, corner, k / BEND_STEPS), mix(corner, to, k / BEND_STEPS), k / BEND_STEPS),
    );
    return obstacles.nearest(bend[BEND_STEPS / 2], 0.5 * gap) || obstacles.hit(bend) ? [corner] : bend;
  });
}
