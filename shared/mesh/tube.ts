import { addScaled, cross, dot, normalize, subtract, type Vec3 } from "../geometry/vector.ts";
import type { MeshBuilder } from "./meshBuilder.ts";

const circles = new Map<number, Float64Array>();

function unitCircle(sides: number): Float64Array {
  const known = circles.get(sides);
  if (known) return known;
  const angle = (i: number): number => ((i >> 1) * 2 * Math.PI) / sides;
  const circle = Float64Array.from({ length: sides * 2 }, (_, i) => (i % 2 ? Math.sin(angle(i)) : Math.cos(angle(i))));
  circles.set(sides, circle);
  return circle;
}

/** Level and at right angles to the way from a to b, even when that is straight up. */
function sideAxis(a: Vec3, b: Vec3): Vec3 {
  return normalize([a[2] - b[2], 0, b[0] - a[0]], [0, 0, 1]);
}

/**
 * Sweeps a ring along a polyline. Each ring's side axis is the last one's, squared up to the new direction,
 * so a tube never twists; on a curve in an upright plane the axis does not move at all.
 */
export function addTube(mesh: MeshBuilder, points: readonly Vec3[], radius: number, sides: number): void {
  const last = points.length - 1;
  if (last < 1) return;
  mesh.reserve(points.length * sides, last * sides * 2);
  const circle = unitCircle(sides);
  let side = sideAxis(points[0], points[last]);
  let arriving = normalize(subtract(points[1], points[0]));
  for (let i = 0; i <= last; i++) {
    const leaving = i < last ? normalize(subtract(points[i + 1], points[i]), arriving) : arriving;
    const forward = normalize(addScaled(arriving, leaving, 1), leaving);
    const squared = addScaled(side, forward, -dot(side, forward));
    side = dot(squared, squared) > 1e-6 ? normalize(squared) : sideAxis([0, 0, 0], forward);
    const up = cross(forward, side);
    const ring = mesh.vertexCount;
    for (let j = 0; j < sides; j++) {
      const cos = circle[2 * j];
      const sin = circle[2 * j + 1];
      mesh.vertex(
        points[i],
        radius,
        side[0] * cos + up[0] * sin,
        side[1] * cos + up[1] * sin,
        side[2] * cos + up[2] * sin,
      );
      if (i === 0) continue;
      const next = (j + 1) % sides;
      mesh.triangle(ring - sides + j, ring - sides + next, ring + next);
      mesh.triangle(ring - sides + j, ring + next, ring + j);
    }
    arriving = leaving;
  }
}

/** A closed cylinder from a to b. */
export function addCylinder(mesh: MeshBuilder, a: Vec3, b: Vec3, radius: number, sides: number): void {
  addTube(mesh, [a, b], radius, sides);
  const circle = unitCircle(sides);
  const side = sideAxis(a, b);
  mesh.reserve(sides * 2, (sides - 2) * 2);
  for (const [centre, other] of [
    [a, b],
    [b, a],
  ]) {
    const out = normalize(subtract(centre, other));
    const up = cross(out, side);
    const first = mesh.vertexCount;
    for (let j = 0; j < sides; j++) {
      const rim = addScaled(addScaled(centre, side, radius * circle[2 * j]), up, radius * circle[2 * j + 1]);
      mesh.vertex(rim, 0, out[0], out[1], out[2]);
      if (j > 1) mesh.triangle(first, first + j - 1, first + j);
    }
  }
}
