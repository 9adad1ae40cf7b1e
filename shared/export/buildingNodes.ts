import type { Document, Material, Mesh, mat4, Node } from "@gltf-transform/core";
import { modelOf } from "../format/recipe.ts";
import { matrixOfAffine, withoutShear } from "../geometry/affine.ts";
import { fitInto } from "../geometry/fit.ts";
import { rotationOf } from "../geometry/frame.ts";
import { subtract, type Vec3 } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import { leantBounds } from "../layout/partMeshes.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import type { ResolvedRecipe } from "../layout/resolveRecipe.ts";
import { type RecipeMesh, recipeMesh } from "../mesh/recipeMesh.ts";
import type { Model } from "../models/model.ts";
import { onDemand } from "../util/memoizeLast.ts";
import { addPrimitive, type Surface, snap } from "./gltfWriter.ts";
import { addModelMesh } from "./modelMesh.ts";
import { nodeNames } from "./nodeNames.ts";

/** By their paths in the project. A part whose model is not here is left out. */
export type Models = ReadonlyMap<string, Model>;

/** A darker part that glows is a window, which the editor lights only at night. */
const LEAST_SIGN = 0.2;

/** glTF gives off light by the material, so a building is one surface for its plain parts and one for each glow. */
function surfacesByGlow({ positions, normals, colors, glows, indices }: RecipeMesh): Map<string, Surface> {
  const groups = new Map<string, number[]>();
  for (const index of indices) {
    const color = [...colors.subarray(index * 3, index * 3 + 3)];
    const strength = Math.max(...color) < LEAST_SIGN ? 0 : Math.min(1, glows[index]);
    const emissive = color.map((channel) => snap(channel * strength)).join();
    if (!groups.get(emissive)?.push(index)) groups.set(emissive, [index]);
  }
  const surfaceOf = (corners: number[]): Surface => {
    const places = new Map([...new Set(corners)].map((index, place) => [index, place]));
    const gather = (all: Float32Array) =>
      new Float32Array([...places.keys()].flatMap((index) => [...all.subarray(index * 3, index * 3 + 3)]));
    const renumbered = Uint32Array.from(corners, (index) => places.get(index) ?? 0);
    return { positions: gather(positions), normals: gather(normals), colors: gather(colors), indices: renumbered };
  };
  return new Map([...groups].map(([emissive, corners]) => [emissive, surfaceOf(corners)]));
}

/** A node can be turned and stretched but not sheared, so a lean takes two. Gives the inner one. */
function addLean(document: Document, parent: Node, lean: readonly number[]): Node {
  const [outer, inner] = withoutShear([...lean, 0, 0, 0]).map((matrix) =>
    document.createNode("lean").setMatrix(matrixOfAffine(matrix) as mat4),
  );
  parent.addChild(outer.addChild(inner));
  return inner;
}

/** Gives a function that adds a building's node, placed from `origin`. Buildings that are alike share their mesh. */
export function buildingAdder(
  document: Document,
  origin: Vec3,
  models: Models,
): (building: PlacedBuilding, name: string) => Node {
  const materialOf = onDemand((emissive: string): Material => {
    const material = document.createMaterial("building").setMetallicFactor(0).setRoughnessFactor(0.9);
    return material.setEmissiveFactor(emissive.split(",").map(Number) as Vec3);
  });
  const meshOf = onDemand((resolved: ResolvedRecipe): Mesh | null => {
    const surfaces = [...surfacesByGlow(recipeMesh(resolved))];
    const mesh = surfaces.length > 0 ? document.createMesh("building") : null;
    for (const [emissive, surface] of surfaces)
      mesh?.addPrimitive(addPrimitive(document, surface, materialOf(emissive)));
    return mesh;
  });
  const modelMeshOf = onDemand((model: Model) => addModelMesh(document, model));

  return ({ frame, resolved }, name) => {
    const node = document
      .createNode(name)
      .setTranslation(subtract(frame.at, origin))
      .setRotation(rotationOf(frame))
      .setScale(frame.scale ?? [1, 1, 1])
      .setMesh(meshOf(resolved));
    for (const part of resolved.parts) {
      const model = part.source.visible && models.get(modelOf(part.source) ?? "");
      if (!model) continue;
      const { scale, shift } = fitInto(leantBounds(model.bounds, part.source), part);
      const fitted = document.createNode("model").setTranslation(shift).setScale(scale);
      node.addChild(fitted);
      (part.source.lean ? addLean(document, fitted, part.source.lean) : fitted).setMesh(modelMeshOf(model));
    }
    return node;
  };
}

/** One node, `buildings`, with a child for each building. */
export function addBuildings(
  document: Document,
  { buildings, origin }: Pick<Layout, "buildings" | "origin">,
  models: Models,
): Node {
  const addBuilding = buildingAdder(document, origin, models);
  const group = document.createNode("buildings").setTranslation(origin);
  const names = nodeNames(
    "building",
    buildings.map(({ id }) => id),
  );
  for (const [index, building] of buildings.entries()) group.addChild(addBuilding(building, names[index]));
  return group;
}
