import { type Catenary, heightAt, lowestPoint, lowestShare, pointAt } from "../geometry/catenary.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { type Ground, groundAlong, groundBends } from "./ground.ts";

const TOLERANCE = 5e-4;

/** Where a curve comes nearest to the ground beneath it, and its height there. It never overstates the height. */
export function leastClearance(curve: Catenary, ground: Ground): { at: Vec3; height: number } {
  const { a, b } = curve;
  if (!ground.terrain) {
    const at = lowestPoint(curve);
    return { at, height: at[1] - ground(at[0], at[2]) };
  }
  const bends = groundBends(ground, a, b, TOLERANCE);
  let share = 0;
  let height = Number.POSITIVE_INFINITY;
  let end = groundAlong(ground, a, b, 0);
  for (let i = 1; i < bends.length; i++) {
    const from = bends[i - 1];
    const to = bends[i];
    const start = end;
    end = groundAlong(ground, a, b, to);
    const rise = (end - start) / (to - from);
    const bulge = Math.max(0, groundAlong(ground, a, b, (from + to) / 2) - (start + end) / 2);
    const t = lowestShare(curve, from, to, rise);
    const above = heightAt(curve, t) - (start + rise * (t - from)) - bulge;
    if (!(above < height)) continue;
    share = t;
    height = above;
  }
  return { at: pointAt(curve, share), height };
}
