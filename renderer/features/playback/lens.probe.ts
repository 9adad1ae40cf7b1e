import { _roots } from "@react-three/fiber";
import { PerspectiveCamera } from "three";
import { CableMesh } from "../../../runtimes/three/drawing/CableMesh.ts";
import { useClock } from "../../editor/state/clock.ts";

/** Gives every viewport a vertical field of view, in degrees, as a game's camera might have. */
function setFieldOfView(fov: number): void {
  for (const { store } of _roots.values()) {
    const { camera, invalidate } = store.getState();
    if (camera instanceof PerspectiveCamera) Object.assign(camera, { fov }).updateProjectionMatrix();
    invalidate();
  }
}

/** Gives cables a game's draw distance in place of the editor's endless one, until the clock next moves. */
function drawAsGame(): void {
  for (const { store } of _roots.values()) {
    const { scene, invalidate } = store.getState();
    scene.traverse((object) => object instanceof CableMesh && object.update(useClock.getState()));
    invalidate();
  }
}

export const probe = { setFieldOfView, drawAsGame };
