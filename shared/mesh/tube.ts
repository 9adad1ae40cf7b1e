import {
  addScaled,
  cross,
  direction,
  distance,
  length2,
  lerp,
  scale,
  type Vec2,
  type Vec3,
} from "../geometry/vector.ts";
import { KIND, radiusCode } from "../shader/layout.ts";
import type { Axes, MeshBuilder, Motion } from "./meshBuilder.ts";

/** One ring of a tube. At a radius of 0, the first or the last is a point. */
export interface Station extends Motion {
  at: Vec3;
  radius: number;
  /** In place of the builder's. */
  color?: Vec3;
}

/** Every station is made here, so that V8 gives them one object shape and the loops that read them stay fast. */
export const stationAt = (at: Vec3, radius: number, { along, sway, jerk }: Motion, color?: Vec3): Station => ({
  at,
  radius,
  along,
  sway,
  jerk,
  color,
});

/** The outline of a turned shape. Each ring is a share of its axis, a radius, and perhaps a shade of its colour. */
export type Profile = readonly (Vec2 | Vec3)[];

const circles: Float64Array[] = [];

function circleOf(sides: number): Float64Array {
  const angle = (i: number): number => ((i >> 1) * 2 * Math.PI) / sides;
  return Float64Array.from({ length: sides * 2 }, (_, i) => (i % 2 ? Math.sin(angle(i)) : Math.cos(angle(i))));
}

function unitCircle(sides: number): Float64Array {
  circles[sides] ??= circleOf(sides);
  return circles[sides];
}

// Every ring of every cable passes through here, so its vectors are worked on in place.
const [arriving, leaving, forward, side, up, centre] = [0, 1, 2, 3, 4, 5].map((): Vec3 => [0.5, 0.5, 0.5]);
const axes: Axes = { side, up };
const UP: Vec3 = [0, 1, 0];
const NOWHERE: Vec3 = [0, 0, 0];

/** Sets `out` to the direction of a + b * by, or to `fallback` if that has no length. */
function setUnit(out: Vec3, a: Vec3, b: Vec3, by: number, fallback: Vec3): void {
  const x = a[0] + b[0] * by;
  const y = a[1] + b[1] * by;
  const z = a[2] + b[2] * by;
  const size = Math.sqrt(x * x + y * y + z * z);
  const hasLength = size > 1e-12;
  const shrink = 1 / size;
  out[0] = hasLength ? x * shrink : fallback[0];
  out[1] = hasLength ? y * shrink : fallback[1];
  out[2] = hasLength ? z * shrink : fallback[2];
}

function setSideAxis(out: Vec3, a: Vec3, b: Vec3): Vec3 {
  const x = a[2] - b[2];
  const z = b[0] - a[0];
  const size = length2(x, z);
  out[0] = size > 1e-12 ? x * (1 / size) : 0;
  out[1] = 0;
  out[2] = size > 1e-12 ? z * (1 / size) : 1;
  return out;
}

/** Level and at right angles to the way from a to b, even when that is straight up. */
export const sideAxis = (a: Vec3, b: Vec3): Vec3 => setSideAxis([0, 0, 0], a, b);

/** Turns the axes, as little as it can, until both are at right angles to `forward`. */
function squareUp(): void {
  const along = side[0] * forward[0] + side[1] * forward[1] + side[2] * forward[2];
  if (along * along >= 1 - 1e-6) setSideAxis(side, NOWHERE, forward);
  else if (Math.abs(along) > 1e-12) setUnit(side, side, forward, -along, UP);
  up[0] = forward[1] * side[2] - forward[2] * side[1];
  up[1] = forward[2] * side[0] - forward[0] * side[2];
  up[2] = forward[0] * side[1] - forward[1] * side[0];
}

/** The faces between the last two rings. A ring of no radius is a point, which needs only half of them. */
function joinRings(mesh: MeshBuilder, sides: number, fromPoint: boolean, toPoint: boolean): void {
  const to = mesh.vertexCount - sides;
  const from = to - sides;
  for (let j = 0; j < sides; j++) {
    const next = j + 1 === sides ? 0 : j + 1;
    if (!fromPoint) mesh.triangle(from + j, from + next, to + next);
    if (!toPoint) mesh.triangle(from + j, to + next, to + j);
  }
}

const codeFor = (mesh: MeshBuilder, radius: number): number => (mesh.kind === KIND.hanger ? 0 : radiusCode(radius));

/**
 * Sweeps a ring along a polyline. Each ring's side axis is the last one's, squared up to the new direction,
 * so a tube never twists; on a curve in an upright plane the axis does not move at all.
 */
export function addTube(mesh: MeshBuilder, stations: readonly Station[], sides: number): void {
  const last = stations.length - 1;
  if (last < 1) return;
  const circle = unitCircle(sides);
  const { color } = mesh;
  let coded = Number.NaN;
  setSideAxis(side, stations[0].at, stations[last].at);
  setUnit(arriving, stations[1].at, stations[0].at, -1, UP);
  for (let i = 0; i <= last; i++) {
    const station = stations[i];
    setUnit(leaving, stations[Math.min(i + 1, last)].at, station.at, -1, arriving);
    setUnit(forward, arriving, leaving, 1, leaving);
    squareUp();
    mesh.motion = station;
    mesh.color = station.color ?? color;
    // A point takes its neighbour's code, or the shader would widen and fade it as a wire of no thickness.
    const thickness = station.radius || stations[i ? i - 1 : 1].radius;
    if (thickness !== coded) mesh.code = codeFor(mesh, thickness);
    coded = thickness;
    mesh.ring(station.at, station.radius, axes, circle);
    if (i > 0) joinRings(mesh, sides, stations[i - 1].radius <= 0, station.radius <= 0);
    for (let axis = 0; axis < 3; axis++) arriving[axis] = leaving[axis];
  }
  mesh.color = color;
}

/** A turned shape on the line from a to b. The profile's radii are multiplied by `size`. `codes` replace its rings' own. */
export function addTurned(
  mesh: MeshBuilder,
  a: Vec3,
  b: Vec3,
  profile: Profile,
  size: number,
  sides: number,
  codes?: readonly number[],
): void {
  const circle = unitCircle(sides);
  setSideAxis(side, a, b);
  setUnit(forward, b, a, -1, UP);
  squareUp();
  const [{ color }, length] = [mesh, distance(a, b)];
  for (let i = 0; i < profile.length; i++) {
    const { 0: share, 1: radius, 2: shade } = profile[i];
    mesh.color = shade === undefined ? color : scale(color, shade);
    for (let axis = 0; axis < 3; axis++) centre[axis] = lerp(a[axis], b[axis], share);
    mesh.code = codes?.[i] ?? codeFor(mesh, size * (radius || profile[i ? i - 1 : 1][1]));
    mesh.ring(centre, size * radius, axes, circle);
    // Normals follow the outline, so that a few sides look round.
    const [before, after] = [profile[Math.max(0, i - 1)], profile[Math.min(profile.length - 1, i + 1)]];
    const narrowing = size * (before[1] - after[1]);
    if (narrowing !== 0) mesh.lean(sides, forward, narrowing / length2(narrowing, length * (after[0] - before[0])));
    if (i > 0) joinRings(mesh, sides, profile[i - 1][1] === 0, radius === 0);
  }
  mesh.color = color;
}

export const CONE: Profile = [
  [0, 1],
  [1, 0],
];

const PIPE: Profile = [
  [0, 1],
  [1, 1],
];

/** A disc on `at` that faces away from `other`, and starts at the side axis. */
function addCap(mesh: MeshBuilder, at: Vec3, other: Vec3, radius: number, sides: number): void {
  const circle = unitCircle(sides);
  const out = direction(other, at);
  const over = cross(out, side);
  const first = mesh.vertexCount;
  for (let j = 0; j < sides; j++) {
    mesh.vertex(addScaled(addScaled(at, side, radius * circle[2 * j]), over, radius * circle[2 * j + 1]), out);
    if (j > 1) mesh.triangle(first, first + j - 1, first + j);
  }
}

/** A closed cylinder from a to b. */
export function addCylinder(mesh: MeshBuilder, a: Vec3, b: Vec3, radius: number, sides: number): void {
  addTurned(mesh, a, b, PIPE, radius, sides);
  addCap(mesh, a, b, radius, sides);
  addCap(mesh, b, a, radius, sides);
}
