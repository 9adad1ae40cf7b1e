import type { Vec3 } from "./vector.ts";

/** A place and a turn about +Y. */
export interface Frame {
  at: Vec3;
  yaw: number;
  cos: number;
  sin: number;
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

export function directionToWorld({ cos, sin }: Frame, v: Vec3): Vec3 {
  return [cos * v[0] + sin * v[2], v[1], cos * v[2] - sin * v[0]];
}

export function directionToLocal({ cos, sin }: Frame, v: Vec3): Vec3 {
  return [cos * v[0] - sin * v[2], v[1], cos * v[2] + sin * v[0]];
}

export function toWorld({ at, cos, sin }: Frame, p: Vec3): Vec3 {
  return [at[0] + (cos * p[0] + sin * p[2]), at[1] + p[1], at[2] + (cos * p[2] - sin * p[0])];
}

export function toLocal(frame: Frame, p: Vec3): Vec3 {
  return directionToLocal(frame, [p[0] - frame.at[0], p[1] - frame.at[1], p[2] - frame.at[2]]);
}

/** The yaw, in degrees, that turns local +X onto the plan direction (dx, dz). */
export const yawAlong = (dx: number, dz: number): number => (Math.atan2(-dz, dx) * 180) / Math.PI + 0;
