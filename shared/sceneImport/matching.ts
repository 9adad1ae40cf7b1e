import { buildingSchema, type Cell } from "../format/cell.ts";
import type { MadeRecipe, SourceObject } from "../format/levelSource.ts";
import { AXES } from "../geometry/bounds.ts";
import { toWorld } from "../geometry/frame.ts";
import { distance, roundPoint, type Vec3 } from "../geometry/vector.ts";
import { placementOf, type Stance } from "../layout/plots.ts";
import { ModelError } from "../models/model.ts";
import { indexById } from "../util/ids.ts";
import type { SceneObject } from "./sourceScene.ts";

/** A recipe stands about the centre of its base, wherever the object's origin is. */
function footOf(object: SceneObject): Vec3 {
  const { min, max } = object.model.bounds;
  return roundPoint(toWorld(placementOf(object), [(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2]));
}

export function stanceOf(object: SceneObject, made: MadeRecipe): Stance {
  const scale = roundPoint(AXES.map((axis) => object.scale[axis] / made.scale[axis]) as Vec3);
  const stance = {
    at: footOf(object),
    yaw: object.yaw,
    scale: scale.every((factor) => factor === 1) ? undefined : scale,
  };
  const fault = buildingSchema.safeParse({ id: "any", recipe: made.id, ...stance }).error?.issues[0];
  if (fault) throw new ModelError(`the object "${object.name}": its "${String(fault.path[0])}" is out of range`);
  return stance;
}

/**
 * Matches each object to one from the last import: by name, or else to a vanished object that stood in the same place.
 */
export function formerObjects({ source, buildings }: Cell, objects: readonly SceneObject[]): Map<string, SourceObject> {
  const former = new Map(source?.objects.map((object) => [object.name, object]));
  const names = new Set(objects.map(({ name }) => name));
  const [standing, recipes] = [indexById(buildings), indexById(source?.recipes ?? [])];
  const gone = new Set(source?.objects.filter(({ name }) => !names.has(name)));
  for (const object of objects.filter(({ name }) => !former.has(name))) {
    const renamed = [...gone].find(({ building = "", recipe = "" }) => {
      const at = standing.get(building)?.at;
      return at && recipes.get(recipe)?.shape === object.shape && distance(at, footOf(object)) < 0.001;
    });
    if (renamed && gone.delete(renamed)) former.set(object.name, renamed);
  }
  return former;
}
