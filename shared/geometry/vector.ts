export type Vec2 = [number, number];
export type Vec3 = [number, number, number];

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vec3, by: number): Vec3 => [a[0] * by, a[1] * by, a[2] * by];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const magnitude = (a: Vec3): number => Math.sqrt(dot(a, a));
export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
export const lerp = (a: number, b: number, t: number): number => a + (b - a) * t;

export const addScaled = (a: Vec3, b: Vec3, by: number): Vec3 => [a[0] + b[0] * by, a[1] + b[1] * by, a[2] + b[2] * by];

export const mix = (a: Vec3, b: Vec3, t: number): Vec3 => [
  lerp(a[0], b[0], t),
  lerp(a[1], b[1], t),
  lerp(a[2], b[2], t),
];

export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Math.hypot is several times slower, and is not rounded alike by every engine. */
export const length2 = (x: number, z: number): number => Math.sqrt(x * x + z * z);

export function distance(a: Vec3, b: Vec3): number {
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  const z = a[2] - b[2];
  return Math.sqrt(x * x + y * y + z * z);
}

export const planDistance = (a: Vec3, b: Vec3): number => length2(a[0] - b[0], a[2] - b[2]);

export function normalize(a: Vec3, fallback: Vec3 = [0, 1, 0]): Vec3 {
  const size = magnitude(a);
  return size > 1e-12 ? scale(a, 1 / size) : fallback;
}

/** `normalize(subtract(to, from))`, without the vector in between. */
export function direction(from: Vec3, to: Vec3, fallback?: Vec3): Vec3 {
  const size = distance(from, to);
  if (!(size > 1e-12)) return fallback ?? [0, 1, 0];
  const shrink = 1 / size;
  return [(to[0] - from[0]) * shrink, (to[1] - from[1]) * shrink, (to[2] - from[2]) * shrink];
}

/** Rounds to `decimals` places, and never gives -0. */
export function round(value: number, decimals = 4): number {
  const factor = 10 ** decimals;
  return Math.round(value * factor) / factor + 0;
}

export const roundPoint = (p: Vec3, decimals = 4): Vec3 => [
  round(p[0], decimals),
  round(p[1], decimals),
  round(p[2], decimals),
];

export function polylineLength(points: readonly Vec3[]): number {
  let sum = 0;
  for (let i = 1; i < points.length; i++) sum += distance(points[i - 1], points[i]);
  return sum;
}

/** To the nearest of so many steps a unit, and never -0. With a power of two, such floats add up exactly and deflate well. */
export const snapped = (value: number, steps: number): number => Math.round(value * steps) / steps + 0;
