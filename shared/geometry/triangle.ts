import { addScaled, clamp, cross, distance, dot, magnitude, subtract, type Vec3 } from "./vector.ts";

/** The triangle's normal, on the side from which its corners run counter-clockwise. Its length is twice the area. */
export const areaNormal = (a: Vec3, b: Vec3, c: Vec3): Vec3 => cross(subtract(b, a), subtract(c, a));

function nearestOnSegment(p: Vec3, a: Vec3, b: Vec3): Vec3 {
  const way = subtract(b, a);
  return addScaled(a, way, clamp(dot(subtract(p, a), way) / (dot(way, way) || 1), 0, 1));
}

export function nearestOnTriangle(p: Vec3, a: Vec3, b: Vec3, c: Vec3): Vec3 {
  const normal = areaNormal(a, b, c);
  const isFlat = magnitude(normal) < 1e-14;
  let nearest: Vec3 | undefined;
  const tryEdge = (from: Vec3, to: Vec3): void => {
    if (!isFlat && dot(areaNormal(from, to, p), normal) >= 0) return;
    const point = nearestOnSegment(p, from, to);
    if (!nearest || distance(p, point) < distance(p, nearest)) nearest = point;
  };
  tryEdge(a, b);
  tryEdge(b, c);
  tryEdge(c, a);
  return nearest ?? addScaled(p, normal, dot(subtract(a, p), normal) / dot(normal, normal));
}
