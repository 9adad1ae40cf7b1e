import type { mat4 } from "@gltf-transform/core";
import { type Affine, affineOfPlacement, composed, inverted, matrixOfAffine, scaling } from "../geometry/affine.ts";
import { round } from "../geometry/vector.ts";
import { placementOf } from "../layout/plots.ts";
import { ModelError } from "../models/model.ts";
import { digestOfText } from "../sceneImport/fingerprint.ts";
import { type Pose, splitTransform } from "../sceneImport/pose.ts";
import { compareText } from "../util/ids.ts";
import type { DrawnNode, LevelObject } from "./levelObjects.ts";

/** An object, taken apart into what a building can say of it and what its recipe must. */
export interface ShapedObject extends LevelObject {
  pose: Pose;
  /** Each mesh, and what takes it into the frame of the pose. Their order does not depend on the scene's. */
  parts: { node: DrawnNode; matrix: Affine }[];
  /** The same for objects that can share a recipe. */
  shape: string;
}

export function shaped(object: LevelObject, scale: number): ShapedObject {
  const pose = splitTransform(matrixOfAffine(object.matrix) as mat4)?.pose;
  if (!pose) throw new ModelError(`the object "${object.name}": it is scaled to nothing`);
  const toPose = composed(inverted(affineOfPlacement(placementOf(pose))), scaling([scale, scale, scale]));
  const parts = object.drawn
    .map((node) => {
      const matrix = composed(toPose, node.matrix);
      return { node, matrix, key: `${node.mesh.shape} ${matrix.map((value) => round(value))}` };
    })
    .sort((p, q) => compareText(p.key, q.key));
  return { ...object, pose, parts, shape: digestOfText(parts.map(({ key }) => key).join()) };
}
