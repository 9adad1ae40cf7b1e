import { type Catenary, heightAt, lowestShare, pointAt } from "../geometry/catenary.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { type Ground, groundAlong, groundBends } from "./ground.ts";

const TOLERANCE = 5e-4;

/** Where a curve comes nearest to the ground beneath it, and its height there. It never overstates the height. */
export function leastClearance(curve: Catenary, ground: Ground): { at: Vec3; height: number } {
  const { a, b } = curve;
  const bends = groundBends(ground, a, b, TOLERANCE);
  let [share, height] = [0, Number.POSITIVE_INFINITY];
  for (let i = 1; i < bends.length; i++) {
    const [from, to] = [bends[i - 1], bends[i]];
    const [start, end] = [groundAlong(ground, a, b, from), groundAlong(ground, a, b, to)];
    const rise = (end - start) / (to - from);
    const bulge = Math.max(0, groundAlong(ground, a, b, (from + to) / 2) - (start + end) / 2);
    const t = lowestShare(curve, from, to, rise);
    const above = heightAt(curve, t) - (start + rise * (t - from)) - bulge;
    if (above < height) [share, height] = [t, above];
  }
  return { at: pointAt(curve, share), height };
}
