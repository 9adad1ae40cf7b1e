import { times } from "../util/times.ts";
import { clamp, distance, planDistance, type Vec3 } from "./vector.ts";

/**
 * A hanging cable from `a` to `b`. At the share t of its level length it is
 * `span * sinh(u + k (t - 1)) * sinh(k t) / k` above `a`, a form that keeps its precision when nearly straight.
 */
export interface Catenary {
  a: Vec3;
  b: Vec3;
  span: number;
  sag: number;
  /** The span over twice the catenary's parameter; 0 for a straight line. */
  k: number;
  /** The inverse sinh of the slope at mid-span. */
  u: number;
}

const SAG_TOLERANCE = 1e-9;
const STRAIGHT_BELOW = 1e-6;
const MOST_STEPS = 80;

export function solveCatenary(a: Vec3, b: Vec3, sag: number): Catenary {
  const span = planDistance(a, b);
  const slope = (b[1] - a[1]) / span;
  const secant = Math.sqrt(1 + slope * slope);
  let k = (4 * sag) / secant;
  if (!(k > STRAIGHT_BELOW)) return { a, b, span, sag, k: 0, u: 0 };

  const deepest = Math.asinh(slope);
  let u = 0;
  let tooFlat = 0;
  let tooDeep = Number.POSITIVE_INFINITY;
  // Newton's method from the parabola's guess, kept inside a bracket for very deep sags.
  for (let step = 1; ; step++) {
    const sinh = Math.sinh(k);
    const middleSlope = (slope * k) / sinh;
    u = Math.asinh(middleSlope);
    const t = (deepest - u + k) / (2 * k);
    const height = (Math.sinh(u + k * (t - 1)) * Math.sinh(k * t)) / k;
    const error = slope * t - height - sag;
    if (Math.abs(error) < SAG_TOLERANCE || step === MOST_STEPS) break;
    if (error > 0) tooDeep = k;
    else tooFlat = k;
    const du = (slope * (sinh - k * Math.sqrt(1 + sinh * sinh))) / (sinh * sinh * Math.sqrt(1 + middleSlope ** 2));
    const dHeight = (slope * (du + 2 * t - 1) - Math.sinh(u - k) * (du - 1)) / (2 * k) - height / k;
    const next = k + error / dHeight;
    k = next > tooFlat && next < Math.min(tooDeep, 4 * k) ? next : Math.min((tooFlat + tooDeep) / 2, 2 * k);
  }
  return { a, b, span, sag, k, u };
}

/** The curve whose `k` is known, which needs no solving. */
export function curveWithBend(a: Vec3, b: Vec3, k: number): Catenary {
  const span = planDistance(a, b);
  if (!(k > 0 && span > 0)) return { a, b, span, sag: 0, k: 0, u: 0 };
  const rise = b[1] - a[1];
  const curve = { a, b, span, sag: 0, k, u: Math.asinh(((rise / span) * k) / Math.sinh(k)) };
  const deepest = lowestShare(curve, 0, 1, rise);
  return { ...curve, sag: (a[1] + rise * deepest - heightAt(curve, deepest)) / span };
}

export const reversedCurve = ({ a, b, span, sag, k, u }: Catenary): Catenary => ({ a: b, b: a, span, sag, k, u: -u });

export function heightAt({ a, b, span, k, u }: Catenary, t: number): number {
  if (k === 0) return a[1] + (b[1] - a[1]) * t;
  return a[1] + (span * Math.sinh(u + k * (t - 1)) * Math.sinh(k * t)) / k;
}

export function pointAt(curve: Catenary, t: number): Vec3 {
  const { a, b } = curve;
  return [a[0] + (b[0] - a[0]) * t, heightAt(curve, t), a[2] + (b[2] - a[2]) * t];
}

/** The share in [from, to] at which the curve is lowest, measured from a line that rises by `rise` over the span. */
export function lowestShare({ a, b, span, k, u }: Catenary, from = 0, to = 1, rise = 0): number {
  if (k === 0) return b[1] - a[1] >= rise ? from : to;
  return clamp(((rise === 0 ? 0 : Math.asinh(rise / span)) - u + k) / (2 * k), from, to);
}

export const lowestPoint = (curve: Catenary): Vec3 => pointAt(curve, lowestShare(curve));

export function curveLength({ a, b, span, k, u }: Catenary): number {
  return k === 0 ? distance(a, b) : (span * Math.cosh(u) * Math.sinh(k)) / k;
}

/** The share of the level length that lies `length` metres along the cable. */
export function shareAtLength(curve: Catenary, length: number): number {
  const { span, k, u } = curve;
  if (k === 0) return length / (curveLength(curve) || 1);
  return (Math.asinh(Math.sinh(u - k) + (2 * k * length) / span) - u + k) / (2 * k);
}

const LEAST_SEGMENTS = 4;
const MOST_SEGMENTS = 96;

/** How many equal steps in plan keep a polyline within `tolerance` metres of the curve. */
export function segmentsFor({ span, k }: Catenary, tolerance: number): number {
  // A step of length h strays h² / 8c at right angles to the curve, whatever its slope, with c = span / 2k.
  return clamp(Math.ceil(Math.sqrt((span * k) / (4 * tolerance))), LEAST_SEGMENTS, MOST_SEGMENTS);
}

/** Points at equal steps in plan. It is `heightAt` by the addition formulas, which need no new sinh for each point. */
export function samplePoints(curve: Catenary, segments: number): Vec3[] {
  const { a, b, span, k, u } = curve;
  if (k === 0) return times(segments + 1, (i) => (i < segments ? pointAt(curve, i / segments) : b));
  const stepSinh = Math.sinh(k / segments);
  const stepCosh = Math.sqrt(1 + stepSinh * stepSinh);
  const slope = Math.sinh(u - k);
  const secant = Math.sqrt(1 + slope * slope);
  let sinh = stepSinh;
  let cosh = stepCosh;
  const points = [a];
  for (let i = 1; i < segments; i++) {
    const t = i / segments;
    const height = (span / k) * (slope * cosh + secant * sinh) * sinh;
    points.push([a[0] + (b[0] - a[0]) * t, a[1] + height, a[2] + (b[2] - a[2]) * t]);
    const next = sinh * stepCosh + cosh * stepSinh;
    cosh = cosh * stepCosh + sinh * stepSinh;
    sinh = next;
  }
  points.push(b);
  return points;
}
