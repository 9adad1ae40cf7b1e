import type { Camera } from "three";
import { MathUtils, type PerspectiveCamera } from "three";
import { create } from "zustand";

// An orthographic view keeps the one camera and its controls, and swaps only the projection. It shows as much at the
// target as the perspective view does, so zooming, panning and framing work alike in both.

export interface Projection {
  orthographic: boolean;
  /** It was turned on by looking along an axis, and so ends when the view turns away. */
  automatic: boolean;
}

export const useProjection = create<Projection>(() => ({ orthographic: false, automatic: false }));

/** Metres in front of the target, and behind it, that an orthographic view takes in. */
export const ORTHOGRAPHIC_DEPTH = { front: 500, back: 2_500 };

export function applyProjection(camera: PerspectiveCamera, targetDistance: number): void {
  if (!useProjection.getState().orthographic) return;
  const top = targetDistance * Math.tan(MathUtils.degToRad(camera.fov / 2));
  const right = top * camera.aspect;
  camera.projectionMatrix.makeOrthographic(
    -right,
    right,
    top,
    -top,
    targetDistance - ORTHOGRAPHIC_DEPTH.front,
    targetDistance + ORTHOGRAPHIC_DEPTH.back,
  );
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
}

export const isOrthographic = ({ projectionMatrix }: Camera): boolean => projectionMatrix.elements[15] === 1;
