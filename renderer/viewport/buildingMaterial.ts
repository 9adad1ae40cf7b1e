import { BufferAttribute, BufferGeometry, MeshLambertMaterial } from "three";
import type { RecipeMesh } from "../../shared/mesh/recipeMesh.ts";

export const buildingMaterial = new MeshLambertMaterial({ vertexColors: true });

export function buildingGeometry({ positions, normals, colors, glows, indices }: RecipeMesh): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setAttribute("color", new BufferAttribute(colors, 3))
    .setAttribute("glow", new BufferAttribute(glows, 1))
    .setIndex(new BufferAttribute(indices, 1));
}
