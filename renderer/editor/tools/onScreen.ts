import { Vector3 } from "three";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { cameraRig } from "../../viewport/camera.ts";

export function isOnScreen(point: Vec3): boolean {
  const camera = cameraRig()?.three().camera;
  if (!camera) return true;
  return new Vector3(...point)
    .project(camera)
    .toArray()
    .every((value) => Math.abs(value) <= 1);
}

/** The level world axes that run most nearly to the right of the screen, and away from the viewer. */
export function screenAxes(): { right: Vec3; away: Vec3 } {
  const [x, , z] = cameraRig()?.three().camera.matrixWorld.elements ?? [1, 0, 0];
  const right: Vec3 = Math.abs(x) >= Math.abs(z) ? [Math.sign(x), 0, 0] : [0, 0, Math.sign(z)];
  return { right, away: [right[2], 0, -right[0]] };
}
