import { Group, Mesh, type Object3D } from "three";
import { modelOf } from "../../../shared/format/recipe.ts";
import type { LocalPart, ResolvedRecipe } from "../../../shared/layout/resolveRecipe.ts";
import { recipeMesh } from "../../../shared/mesh/recipeMesh.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { buildingGeometry, buildingMaterial } from "../../viewport/buildingMaterial.ts";
import { matrixInto } from "../../viewport/modelLook.ts";
import { projectModel } from "./projectModels.ts";

export const drawnModels = memoize(({ parts }: ResolvedRecipe): { path: string; part: LocalPart }[] =>
  parts.flatMap((part) => {
    const path = modelOf(part.source);
    return path && part.source.visible ? [{ path, part }] : [];
  }),
);

/** One building in its own frame. The caller may dispose of its geometry, but its materials are shared. */
export async function recipeObject(resolved: ResolvedRecipe): Promise<Object3D> {
  const group = new Group().add(new Mesh(buildingGeometry(recipeMesh(resolved)), buildingMaterial));
  for (const { path, part } of drawnModels(resolved)) {
    const look = await projectModel(path);
    for (const { geometry, material } of look.pieces) {
      group.add(new Mesh(geometry.clone().applyMatrix4(matrixInto(look, part)), material));
    }
  }
  return group;
}
