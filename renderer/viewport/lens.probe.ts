import { _roots } from "@react-three/fiber";
import { PerspectiveCamera } from "three";

/** Gives every viewport a vertical field of view, in degrees, as a game's camera might have. */
function setFieldOfView(fov: number): void {
  for (const { store } of _roots.values()) {
    const { camera, invalidate } = store.getState();
    if (camera instanceof PerspectiveCamera) Object.assign(camera, { fov }).updateProjectionMatrix();
    invalidate();
  }
}

export const probe = { setFieldOfView };
