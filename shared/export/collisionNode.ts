import type { Document, Node } from "@gltf-transform/core";
import { transformed } from "../geometry/affine.ts";
import { toWorld } from "../geometry/frame.ts";
import { add, subtract } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import { partFaces } from "../mesh/partFaces.ts";
import { addPrimitive } from "./gltfWriter.ts";

/** Godot's importer turns a node whose name ends in "-colonly" into a static body. */
const COLLISION_NODE = "collision-colonly";

/** The shapes that cables avoid, as one mesh. Its material is fully transparent, so viewers do not draw it. */
export function addCollision(document: Document, { boxes, meshes, origin }: Layout): Node[] {
  const [positions, indices]: number[][] = [[], []];
  for (const { owner, local, slopes, coarse } of boxes.items) {
    // A floater moves, and this mesh does not.
    if (owner.source.float || coarse) continue;
    const [x, , z] = owner.frame.scale ?? [1, 1, 1];
    // A roof collides by its slopes, and any other shape by its box.
    const source = slopes.length > 0 ? local.source : { ...local.source, shape: "box" as const };
    for (const { corners } of partFaces({ size: local.size, source })) {
      const first = positions.length / 3;
      (x * z < 0 ? corners.toReversed() : corners).forEach((corner, i) => {
        positions.push(...subtract(toWorld(owner.frame, add(local.at, corner)), origin));
        if (i > 1) indices.push(first, first + i - 1, first + i);
      });
    }
  }
  for (const { part, triangles, toWorld: matrix, hand } of meshes?.items ?? []) {
    if (part.owner.source.float) continue;
    const [first, { positions: own, indices: corners }] = [positions.length / 3, triangles];
    for (let i = 0; i < own.length; i += 3)
      positions.push(...subtract(transformed(matrix, [own[i], own[i + 1], own[i + 2]]), origin));
    for (let i = 1; i < corners.length; i += 3)
      indices.push(first + corners[i - hand], first + corners[i], first + corners[i + hand]);
  }
  if (indices.length === 0) return [];
  const material = document.createMaterial("collision").setAlphaMode("MASK").setBaseColorFactor([1, 1, 1, 0]);
  const surface = { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
  const mesh = document.createMesh("collision").addPrimitive(addPrimitive(document, surface, material));
  return [document.createNode(COLLISION_NODE).setTranslation(origin).setMesh(mesh)];
}
