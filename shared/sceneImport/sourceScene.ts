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

export const sizeInScene = ({ model, scale }: Pick<SceneObject, "model" | "scale">): Vec3 =>
  AXES.map((axis) => sizeOf(model.bounds)[axis] * Math.abs(scale[axis])) as Vec3;

/** Runs some work, and names the object in any fault that it finds. */
export function onObject<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof ModelError ? new ModelError(`the object "${name}": ${error.message}`) : error;
  }
}
