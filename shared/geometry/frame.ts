import type { Vec2, Vec3 } from "./vector.ts";
import { round } from "./vector.ts";

/** A place and a turn about +Y. */
export interface Frame {
  at: Vec3;
  yaw: number;
  cos: number;
  sin: number;
}

/** A building's frame, which may also stretch and mirror it. */
export interface Placement extends Frame {
  scale?: Vec3;
  /** Radians that a pole tips about its own Z axis, and then about its own X axis. */
  lean?: Vec2;
}

function tipped([x, y, z]: Vec3, aboutZ: number, aboutX: number): Vec3 {
  const up = x * Math.sin(aboutZ) + y * Math.cos(aboutZ);
  return [
    x * Math.cos(aboutZ) - y * Math.sin(aboutZ),
    up * Math.cos(aboutX) - z * Math.sin(aboutX),
    up * Math.sin(aboutX) + z * Math.cos(aboutX),
  ];
}

const QUARTER_COSINES = [1, 0, -1, 0];

export function makeFrame(at: Vec3, yaw: number): Frame {
  // Exact at right angles, so that walls meant to be flush are flush.
  if (yaw % 90 === 0) {
    const quarter = (((yaw / 90) % 4) + 4) % 4;
    return { at, yaw, cos: QUARTER_COSINES[quarter], sin: QUARTER_COSINES[(quarter + 3) % 4] };
  }
  const radians = (yaw * Math.PI) / 180;
  return { at, yaw, cos: Math.cos(radians), sin: Math.sin(radians) };
}

/** Directions are mirrored but not stretched, so unit vectors stay unit vectors. */
const mirrored = (v: Vec3, scale: Vec3 | undefined): Vec3 =>
  scale ? [v[0] * Math.sign(scale[0]), v[1], v[2] * Math.sign(scale[2])] : v;

export function directionToWorld({ cos, sin, scale }: Placement, direction: Vec3): Vec3 {
  const v = mirrored(direction, scale);
  return [cos * v[0] + sin * v[2], v[1], cos * v[2] - sin * v[0]];
}

export function directionToLocal({ cos, sin, scale }: Placement, v: Vec3): Vec3 {
  return mirrored([cos * v[0] - sin * v[2], v[1], cos * v[2] + sin * v[0]], scale);
}

export function toWorld({ at, cos, sin, scale, lean }: Placement, local: Vec3): Vec3 {
  const p = scale
    ? [local[0] * scale[0], local[1] * scale[1], local[2] * scale[2]]
    : lean
      ? tipped(local, lean[0], lean[1])
      : local;
  return [at[0] + (cos * p[0] + sin * p[2]), at[1] + p[1], at[2] + (cos * p[2] - sin * p[0])];
}

export function toLocal({ at, cos, sin, scale, lean }: Placement, p: Vec3): Vec3 {
  const x = p[0] - at[0];
  const z = p[2] - at[2];
  const local: Vec3 = [cos * x - sin * z, p[1] - at[1], cos * z + sin * x];
  if (lean) return tipped(tipped(local, 0, -lean[1]), -lean[0], 0);
  return scale ? [local[0] / scale[0], local[1] / scale[1], local[2] / scale[2]] : local;
}

/** The yaw, in degrees, that turns local +X onto the plan direction (dx, dz). */
export const yawAlong = (dx: number, dz: number): number => (Math.atan2(-dz, dx) * 180) / Math.PI + 0;

/** Its turn and its lean, as a quaternion. */
export function rotationOf({ yaw, lean = [0, 0] }: Placement): [number, number, number, number] {
  const halves = [lean[1] / 2, (yaw * Math.PI) / 360, lean[0] / 2];
  const [[sx, sy, sz], [cx, cy, cz]] = [halves.map(Math.sin), halves.map(Math.cos)];
  return [
    round(sx * cy * cz + cx * sy * sz, 9),
    round(cx * sy * cz - sx * cy * sz, 9),
    round(cx * cy * sz - sx * sy * cz, 9),
    round(cx * cy * cz + sx * sy * sz, 9),
  ];
}
