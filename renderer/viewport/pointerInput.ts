import type { Ray } from "../../shared/geometry/solid.ts";
import type { Vec2, Vec3 } from "../../shared/geometry/vector.ts";

/** The pointer, with no DOM or three in it, so that tools can be tested without a window. */
export interface PointerInput {
  ray: Ray;
  /** Pixels from the viewport's top left. */
  pixel: Vec2;
  /** Undefined for a point behind the camera. */
  toPixel(point: Vec3): Vec2 | undefined;
  /** The most radians that a pixel spans, which it does in the middle of the picture. */
  pixelAngle: number;
  shift: boolean;
  /** Ctrl, or Cmd on a Mac. */
  mod: boolean;
}
