import { type Catenary, curveLength, pointAt, shareAtLength } from "../geometry/catenary.ts";
import { rollBetween } from "../geometry/hash.ts";
import { addScaled, lerp, normalize, type Vec3 } from "../geometry/vector.ts";

const SEGMENTS = 3;
const DOWN: Vec3 = [0, -1, 0];

function drooping({ a, b }: Catenary, length: number, droop: number): Vec3[] {
  const out = normalize([a[0] - b[0], 0, a[2] - b[2]], DOWN);
  const points = [b];
  for (let i = 0; i < SEGMENTS; i++) {
    const angle = droop * lerp(0.3, 1, i / (SEGMENTS - 1));
    const way = addScaled(addScaled([0, 0, 0], out, Math.cos(angle)), DOWN, Math.sin(angle));
    points.push(addScaled(points[i], normalize(way, DOWN), length / SEGMENTS));
  }
  return points;
}

/** The end of the curve itself, which is known to be clear. */
function unbent(curve: Catenary, length: number): Vec3[] {
  const whole = curveLength(curve);
  const steps = 2 * SEGMENTS;
  const back = (i: number): number => whole - (Math.min(length, whole) * i) / steps;
  return [curve.b, ...Array.from({ length: steps }, (_, i) => pointAt(curve, shareAtLength(curve, back(i + 1))))];
}

/** The dead piece of a parted cable, drooping from the curve's second end. */
export function stubPoints(curve: Catenary, hash: number, isFree: (points: Vec3[]) => boolean): Vec3[] {
  const length = rollBetween(hash, 0, 0.55, 0.98);
  const droop = rollBetween(hash, 1, 1.1, 1.5);
  for (const share of [1, 0.5, 0.15]) {
    const points = drooping(curve, length, droop * share);
    if (isFree(points)) return points;
  }
  return unbent(curve, length);
}
