import { BufferAttribute, BufferGeometry } from "three";
import type { MeshData } from "../../../shared/mesh/meshBuilder.ts";

/** Shares the mesh's arrays. */
export function toGeometry({ positions, normals, colors, uv0, uv1, indices }: MeshData): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setAttribute("color", new BufferAttribute(colors, 4))
    .setAttribute("uv", new BufferAttribute(uv0, 2))
    .setAttribute("uv1", new BufferAttribute(uv1, 2))
    .setIndex(new BufferAttribute(indices, 1));
}
