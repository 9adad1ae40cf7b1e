import { AXES, sizeOf } from "../geometry/bounds.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { type Model, ModelError } from "../models/model.ts";
import type { Pose } from "./pose.ts";

export interface SceneObject extends Pose {
  /** Unique in its scene. */
  name: string;
  /** Objects of one shape have the same model. */
  shape: string;
  /** In the object's own frame. */
  model: Model;
}

export interface SourceScene {
  /** Sorted by name. */
  objects: SceneObject[];
  warnings: string[];
}

/** All that choosing an object's role needs. */
export interface ListedObject extends Pick<SceneObject, "name" | "shape" | "scale"> {
  model: Pick<Model, "bounds">;
}

/** A scene without its meshes. */
export interface SceneListing {
  objects: ListedObject[];
  warnings: string[];
}

export const listingOf = ({ objects, warnings }: SourceScene): SceneListing => ({
  objects: objects.map(({ name, shape, scale, model: { bounds } }) => ({ name, shape, scale, model: { bounds } })),
  warnings,
});

export const sizeInScene = ({ model, scale }: Pick<ListedObject, "model" | "scale">): Vec3 =>
  AXES.map((axis) => sizeOf(model.bounds)[axis] * Math.abs(scale[axis])) as Vec3;

/** Runs some work, and names the object in any fault that it finds. */
export function onObject<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof ModelError ? new ModelError(`the object "${name}": ${error.message}`) : error;
  }
}
