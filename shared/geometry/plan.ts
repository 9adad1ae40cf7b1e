import { clamp, length2, type Vec2 } from "./vector.ts";

/** The share of the way from a to b that is nearest to (x, z). */
export function nearestShare(x: number, z: number, a: Vec2, b: Vec2): number {
  const dx = b[0] - a[0];
  const dz = b[1] - a[1];
  return clamp(((x - a[0]) * dx + (z - a[1]) * dz) / (dx * dx + dz * dz || 1), 0, 1);
}

export function distanceToSegment(x: number, z: number, a: Vec2, b: Vec2): number {
  const t = nearestShare(x, z, a, b);
  return length2(x - a[0] - t * (b[0] - a[0]), z - a[1] - t * (b[1] - a[1]));
}

function side(a: Vec2, b: Vec2, p: Vec2): number {
  return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]);
}

export function distanceBetweenSegments(a: Vec2, b: Vec2, c: Vec2, d: Vec2): number {
  // The margin stops rounding error from making two separate stretches of one line seem to cross.
  const crosses = side(a, b, c) * side(a, b, d) < -1e-12 && side(c, d, a) * side(c, d, b) < -1e-12;
  if (crosses) return 0;
  return Math.min(
    distanceToSegment(a[0], a[1], c, d),
    distanceToSegment(b[0], b[1], c, d),
    distanceToSegment(c[0], c[1], a, b),
    distanceToSegment(d[0], d[1], a, b),
  );
}
