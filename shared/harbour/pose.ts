import { directionToWorld, makeFrame } from "../geometry/frame.ts";
import { addScaled, dot, subtract, type Vec3 } from "../geometry/vector.ts";

/** A place and a turn in space: where a thing's own x, y and z axes point. It holds no scale. */
export interface Pose {
  at: Vec3;
  axes: [Vec3, Vec3, Vec3];
}

export function levelPose({ at, yaw }: { at: Vec3; yaw: number }): Pose {
  const frame = makeFrame(at, yaw);
  return { at, axes: [directionToWorld(frame, [1, 0, 0]), [0, 1, 0], directionToWorld(frame, [0, 0, 1])] };
}

export const fromPose = ({ at, axes }: Pose, local: Vec3): Vec3 =>
  axes.reduce((point, axis, i) => addScaled(point, axis, local[i]), at);

export const directionInPose = ({ axes }: Pose, direction: Vec3): Vec3 =>
  axes.map((axis) => dot(axis, direction)) as Vec3;

export const inPose = (pose: Pose, point: Vec3): Vec3 => directionInPose(pose, subtract(point, pose.at));
