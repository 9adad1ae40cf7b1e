import { Group, Mesh, type Object3D } from "three";
import type { ResolvedRecipe } from "../../shared/level/resolveRecipe.ts";
import { recipeMesh } from "../../shared/mesh/recipeMesh.ts";
import { buildingGeometry, buildingMaterial } from "./buildingMaterial.ts";

/** One building in its own frame. The caller may dispose of its geometry, but its materials are shared. */
export async function recipeObject(resolved: ResolvedRecipe): Promise<Object3D> {
  return new Group().add(new Mesh(buildingGeometry(recipeMesh(resolved)), buildingMaterial));
}
