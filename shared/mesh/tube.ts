import { addScaled, cross, dot, mix, normalize, subtract, type Vec2, type Vec3 } from "../geometry/vector.ts";
import { KIND, radiusCode } from "../shader/layout.ts";
import type { MeshBuilder, Motion } from "./meshBuilder.ts";

/** One ring of a tube. At a radius of 0, the first or the last is a point. */
export interface Station extends Motion {
  at: Vec3;
  radius: number;
  /** In place of the builder's. */
  color?: Vec3;
}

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
export function sideAxis(a: Vec3, b: Vec3): Vec3 {
  return normalize([a[2] - b[2], 0, b[0] - a[0]], [0, 0, 1]);
}

const UP: Vec3 = [0, 1, 0];
const [arriving, leaving, forward] = [0, 1, 2].map((): Vec3 => [0.5, 0.5, 0.5]);

/** Sets `out` to the direction of a + b * by, or to `fallback` if that has no length. */
function setUnit(out: Vec3, a: Vec3, b: Vec3, by: number, fallback: Vec3): void {
  const x = a[0] + b[0] * by;
  const y = a[1] + b[1] * by;
  const z = a[2] + b[2] * by;
  const size = Math.sqrt(x * x + y * y + z * z);
  out[0] = size > 1e-12 ? x / size : fallback[0];
  out[1] = size > 1e-12 ? y / size : fallback[1];
  out[2] = size > 1e-12 ? z / size : fallback[2];
}

/**
 * Sweeps a ring along a polyline. Each ring's side axis is the last one's, squared up to the new direction,
 * so a tube never twists; on a curve in an upright plane the axis does not move at all.
 */
export function addTube(mesh: MeshBuilder, stations: readonly Station[], sides: number): void {
  const last = stations.length - 1;
  if (last < 1) return;
  const circle = unitCircle(sides);
  const { color } = mesh;
  // Every vertex of every cable passes through here, so the axes are worked on in place.
  const side = sideAxis(stations[0].at, stations[last].at);
  setUnit(arriving, stations[1].at, stations[0].at, -1, UP);
  for (let i = 0; i <= last; i++) {
    const station = stations[i];
    setUnit(leaving, stations[Math.min(i + 1, last)].at, station.at, -1, arriving);
    setUnit(forward, arriving, leaving, 1, leaving);
    const along = dot(side, forward);
    if (along * along < 1 - 1e-6) setUnit(side, side, forward, -along, UP);
    else setUnit(side, sideAxis([0, 0, 0], forward), forward, 0, UP);
    const upX = forward[1] * side[2] - forward[2] * side[1];
    const upY = forward[2] * side[0] - forward[0] * side[2];
    const upZ = forward[0] * side[1] - forward[1] * side[0];
    const ring = mesh.vertexCount;
    mesh.motion = station;
    mesh.color = station.color ?? color;
    // A point takes its neighbour's code, or the shader would widen and fade it as a wire of no thickness.
    mesh.code = mesh.kind === KIND.hanger ? 0 : radiusCode(station.radius || stations[i ? i - 1 : 1].radius);
    for (let j = 0; j < sides; j++) {
      const cos = circle[2 * j];
      const sin = circle[2 * j + 1];
      mesh.vertex(
        station.at,
        station.radius,
        side[0] * cos + upX * sin,
        side[1] * cos + upY * sin,
        side[2] * cos + upZ * sin,
      );
      if (i === 0) continue;
      const next = (j + 1) % sides;
      if (stations[i - 1].radius > 0) mesh.triangle(ring - sides + j, ring - sides + next, ring + next);
      if (station.radius > 0) mesh.triangle(ring - sides + j, ring + next, ring + j);
    }
    for (let axis = 0; axis < 3; axis++) arriving[axis] = leaving[axis];
  }
  mesh.color = color;
}

/** A ring that moves as `motion` does. */
export const stationAt = (at: Vec3, radius: number, { along, sway, jerk }: Motion, color?: Vec3): Station => ({
  at,
  radius,
  along,
  sway,
  jerk,
  color,
});

/** A turned shape on the line from a to b. Each pair of the profile is a share of that line and a radius. */
export function addTurned(mesh: MeshBuilder, a: Vec3, b: Vec3, profile: readonly Vec2[], sides: number): void {
  const { motion } = mesh;
  addTube(
    mesh,
    profile.map(([share, radius]) => stationAt(mix(a, b, share), radius, motion)),
    sides,
  );
}

/** A closed cylinder from a to b. */
export function addCylinder(mesh: MeshBuilder, a: Vec3, b: Vec3, radius: number, sides: number): void {
  addTurned(
    mesh,
    a,
    b,
    [
      [0, radius],
      [1, radius],
    ],
    sides,
  );
  const circle = unitCircle(sides);
  const side = sideAxis(a, b);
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
