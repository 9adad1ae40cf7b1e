import { times } from "../util/times.ts";
import type { Vec3 } from "./vector.ts";
import { addScaled, clamp, direction, distance, dot, mix, subtract } from "./vector.ts";

/** The point that is so many metres along a line, or its nearer end. */
export function pointAtLength(points: readonly Vec3[], metres: number): Vec3 {
  let left = Math.max(0, metres);
  for (let i = 1; i < points.length; i++) {
    const length = distance(points[i - 1], points[i]);
    if (left < length) return mix(points[i - 1], points[i], left / length);
    left -= length;
  }
  return points[points.length - 1];
}

/** The metres along a line at each of its points. */
export function lengthsAlong(points: readonly Vec3[]): number[] {
  const lengths = [0];
  for (let i = 1; i < points.length; i++) lengths.push(lengths[i - 1] + distance(points[i - 1], points[i]));
  return lengths;
}

/** The line without so many metres at each end. */
export function trimmed(points: readonly Vec3[], metres: number): Vec3[] {
  const lengths = lengthsAlong(points);
  const end = lengths[lengths.length - 1] - metres;
  if (end <= metres) return [];
  return [
    pointAtLength(points, metres),
    ...points.filter((_, i) => lengths[i] > metres && lengths[i] < end),
    pointAtLength(points, end),
  ];
}

/** The same line, with no segment longer than `step`. */
export const subdivided = (points: readonly Vec3[], step: number): Vec3[] =>
  points.flatMap((point, i) => {
    const parts = i > 0 ? Math.ceil(distance(points[i - 1], point) / step) : 0;
    return i > 0 ? times(parts, (part) => mix(points[i - 1], point, (part + 1) / parts)) : [point];
  });

/** The indices of the points that keep a line within `tolerance` metres of itself (Douglas and Peucker). */
export function cornerIndices(points: readonly Vec3[], tolerance: number): number[] {
  const kept = [0];
  const ends = [points.length - 1];
  for (let to = ends.at(-1); to !== undefined; to = ends.at(-1)) {
    const from = kept[kept.length - 1];
    const [way, length] = [direction(points[from], points[to]), distance(points[from], points[to])];
    let [worst, most] = [-1, tolerance];
    for (let i = from + 1; i < to; i++) {
      const onward = clamp(dot(subtract(points[i], points[from]), way), 0, length);
      const stray = distance(points[i], addScaled(points[from], way, onward));
      if (stray > most + 1e-7) [worst, most] = [i, stray];
    }
    if (worst >= 0) ends.push(worst);
    else kept.push(...ends.splice(-1));
  }
  return kept;
}

export const thinned = (points: readonly Vec3[], tolerance: number): Vec3[] =>
  cornerIndices(points, tolerance).map((i) => points[i]);

/** The segment that is a share of the way along a line, and the share of that segment. */
export function segmentAt(points: readonly Vec3[], share: number): { index: number; share: number } {
  const lengths = lengthsAlong(points);
  const metres = share * lengths[lengths.length - 1];
  const index = Math.max(0, lengths.findIndex((length) => length > 0 && length >= metres - 1e-9) - 1);
  return { index, share: clamp((metres - lengths[index]) / (lengths[index + 1] - lengths[index] || 1), 0, 1) };
}
