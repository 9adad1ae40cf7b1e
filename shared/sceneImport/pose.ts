import type { mat4 } from "@gltf-transform/core";
import { AXES } from "../geometry/bounds.ts";
import { directionToLocal, makeFrame, yawAlong } from "../geometry/frame.ts";
import { cross, dot, length2, magnitude, round, roundPoint, type Vec3 } from "../geometry/vector.ts";

/** What a placed building can say of a transform. A negative x scale mirrors. */
export interface Pose {
  at: Vec3;
  yaw: number;
  scale: Vec3;
}

/** Both are in column order, as glTF's are. */
export const multiply = (a: mat4, b: mat4): mat4 =>
  a.map((_, i) => [0, 1, 2, 3].reduce((sum, k) => sum + a[k * 4 + (i % 4)] * b[i - (i % 4) + k], 0)) as mat4;

/**
 * Splits a transform into a pose and the lean that is left, which has to go into the mesh.
 * An upright object has no lean. Undefined if the transform squashes it to nothing.
 */
export function splitTransform(matrix: mat4): { pose: Pose; lean: mat4 } | undefined {
  const [x, y, z, at] = [0, 4, 8, 12].map((start) => matrix.slice(start, start + 3) as Vec3);
  const hand = Math.sign(dot(x, cross(y, z)));
  if (!hand || !matrix.every(Number.isFinite)) return undefined;
  const along = length2(x[0], x[2]) > 0.1 * magnitude(x) ? x : y;
  const yaw = (round(yawAlong(along[0] * hand, along[2] * hand)) + 360) % 360;
  const unturned = [x, y, z].map((axis) => directionToLocal(makeFrame(at, yaw), axis));
  const scale = AXES.map(
    (row) => magnitude(unturned.map((axis) => axis[row]) as Vec3) * (row === 0 ? hand : 1),
  ) as Vec3;
  const columns = unturned.flatMap((axis) => [...roundPoint(AXES.map((row) => axis[row] / scale[row]) as Vec3), 0]);
  return { pose: { at, yaw: round(yaw), scale }, lean: [...columns, 0, 0, 0, 1] as mat4 };
}
