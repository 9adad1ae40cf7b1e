import { addScaled, direction, distance, lerp, mix, normalize, planDistance, type Vec3 } from "../geometry/vector.ts";
import type { Surfaces } from "../obstacles/obstacles.ts";
import { type Ground, groundAlong, groundBends } from "./ground.ts";

/** Metres that the ground may stray from the straight pieces that stand for it. */
const TOLERANCE = 0.002;
/** Metres. A line may dip this far into the ground and still only touch it. */
const TOUCH = 1e-4;
const SLOPE_STEP = 0.01;

/** Flat ground or terrain as an obstacle. */
export function groundSurfaces(ground: Ground): Surfaces<never> {
  function normalAt(x: number, z: number): Vec3 {
    const fall = (dx: number, dz: number): number => ground(x - dx, z - dz) - ground(x + dx, z + dz);
    return normalize([fall(SLOPE_STEP, 0), 2 * SLOPE_STEP, fall(0, SLOPE_STEP)]);
  }

  return {
    cast(from, to) {
      const above = (t: number): number => lerp(from[1], to[1], t) - groundAlong(ground, from, to, t);
      const bends = groundBends(ground, from, to, TOLERANCE);
      const i = bends.findIndex((t, index) => index > 0 && above(t) < -TOUCH && above(bends[index - 1]) >= -TOUCH);
      if (i < 0) return undefined;
      const [before, after] = [Math.max(0, above(bends[i - 1])), above(bends[i])];
      const [x, , z] = mix(from, to, lerp(bends[i - 1], bends[i], before / (before - after)));
      const at: Vec3 = [x, ground(x, z), z];
      return { at, normal: normalAt(x, z), distance: distance(from, at) };
    },

    nearest(p, reach) {
      const normal = normalAt(p[0], p[2]);
      const height = p[1] - ground(p[0], p[2]);
      const [x, , z] = addScaled(p, normal, -height * normal[1]);
      const at: Vec3 = [x, ground(x, z), z];
      const gap = distance(at, p);
      return gap < reach ? { at, normal: height > TOUCH ? direction(at, p) : normal, distance: gap } : undefined;
    },

    section(a, b, _low, _high, into) {
      const length = planDistance(a, b);
      const bends = groundBends(ground, a, b, TOLERANCE);
      for (let i = 1; i < bends.length; i++) {
        const [fromY, toY] = [groundAlong(ground, a, b, bends[i - 1]), groundAlong(ground, a, b, bends[i])];
        into.push({ from: bends[i - 1] * length, to: bends[i] * length, fromY, toY, up: 1, use: "ground" });
      }
    },
  };
}
