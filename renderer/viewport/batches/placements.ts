import { Matrix4, Quaternion, Vector3 } from "three";
import { rotationOf } from "../../../shared/geometry/frame.ts";
import { subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";

const MIRROR = new Matrix4().makeScale(-1, 1, 1);

/**
 * three turns faces the right way out for a mirrored object, but not for a mirrored instance. So mirrored buildings
 * are instances of an object of their own, which has `scale.x` at -1.
 */
export const isMirrored = ({ frame: { scale } }: PlacedBuilding): boolean =>
  scale !== undefined && scale[0] * scale[1] * scale[2] < 0;

/** Within an object that stands at `origin`, and is mirrored if the building is. */
export function instanceMatrixOf(building: PlacedBuilding, origin: Vec3): Matrix4 {
  const { at, scale = [1, 1, 1] } = building.frame;
  const matrix = new Matrix4()
    .makeRotationFromQuaternion(new Quaternion(...rotationOf(building.frame)))
    .scale(new Vector3(...scale))
    .setPosition(...subtract(at, origin));
  return isMirrored(building) ? matrix.premultiply(MIRROR) : matrix;
}
