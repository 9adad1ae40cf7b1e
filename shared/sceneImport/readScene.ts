import type { Document, mat4, Node } from "@gltf-transform/core";
import { isPlainPicture } from "../export/modelMesh.ts";
import { LIMITS } from "../format/limits.ts";
import { flatten, rootNodes } from "../models/flatten.ts";
import { ModelError, trianglesIn } from "../models/model.ts";
import { triangleCountOf } from "../models/surfaces.ts";
import { compareText } from "../util/ids.ts";
import { fingerprint } from "./fingerprint.ts";
import { multiply, splitTransform } from "./pose.ts";
import { onObject, type SceneObject, type SourceScene } from "./sourceScene.ts";

/** A mesh that many objects share counts once. */
const MOST_TRIANGLES = 10_000_000;

const isDrawn = (node: Node): boolean =>
  (node.getMesh()?.listPrimitives() ?? []).some((each) => triangleCountOf(each) > 0) ||
  node.listChildren().some(isDrawn);

/** An empty node may as well hold the walls and roof of one house, so only its name tells that it is a group. */
const GROUP_NAME = /^(buildings|houses|props|poles|trees|lamps|objects|environment)[\s\d._-]*$/i;

const ungrouped = (node: Node): Node[] =>
  !node.getMesh() && GROUP_NAME.test(node.getName()) ? node.listChildren().flatMap(ungrouped) : [node];

/** Godot and others put a whole level under one empty node, which is not one of its objects. */
function topLevel(nodes: Node[]): Node[] {
  const drawn = nodes.filter(isDrawn);
  return drawn.length === 1 && !drawn[0].getMesh()
    ? topLevel(drawn[0].listChildren())
    : drawn.flatMap(ungrouped).filter(isDrawn);
}

function matricesUnder(node: Node, matrix: mat4, found = new Map<Node, mat4>()): Map<Node, mat4> {
  found.set(node, matrix);
  for (const child of node.listChildren()) matricesUnder(child, multiply(matrix, child.getMatrix()), found);
  return found;
}

/** Each top-level node that has triangles, with all that is under it, as one object. */
export function readScene(
  document: Document,
  earlierWarnings: readonly string[] = [],
  onProgress?: (share: number) => void,
): SourceScene {
  const nodes = topLevel(rootNodes(document));
  if (nodes.length === 0) throw new ModelError("its scene has no triangles");
  if (nodes.length > LIMITS.buildingsPerCell)
    throw new ModelError(`it is over the limit of ${LIMITS.buildingsPerCell} objects`);
  const meshes = document.getRoot().listMeshes();
  const meshNumbers = new Map(meshes.map((mesh, index) => [mesh as unknown, index]));
  const warnings = new Set(earlierWarnings);
  const known = new Map<string, Pick<SceneObject, "shape" | "model">>();
  let triangles = 0;

  function shapeOf(node: Node, lean: mat4): Pick<SceneObject, "shape" | "model"> {
    const matrices = matricesUnder(node, lean);
    const contentOf = (each: Node): unknown => meshNumbers.get(each.getMesh()) ?? (each !== node && each.getName());
    const build = JSON.stringify([...matrices].map(([each, matrix]) => [contentOf(each), matrix]));
    const found = known.get(build);
    if (found) return found;
    const model = flatten([node], [], (each) => matrices.get(each) ?? lean);
    triangles += trianglesIn(model);
    if (triangles > MOST_TRIANGLES)
      throw new ModelError(`it takes the scene over its limit of ${MOST_TRIANGLES} triangles`);
    for (const warning of model.warnings) warnings.add(warning);
    const maps = model.surfaces.flatMap(({ material }) => [material.colorMap, material.emissiveMap]);
    if (maps.some((map) => map && !isPlainPicture(map))) warnings.add("textures other than PNG and JPEG are left out");
    const made = { shape: fingerprint(model), model };
    known.set(build, made);
    return made;
  }

  const timesSeen = new Map<string, number>();
  const objects = nodes.flatMap((node, index): SceneObject[] => {
    onProgress?.(index / nodes.length);
    let name = node.getName() || node.getMesh()?.getName() || "Object";
    while (timesSeen.has(name)) {
      const times = (timesSeen.get(name) ?? 1) + 1;
      timesSeen.set(name, times);
      name = `${name} (${times})`;
    }
    timesSeen.set(name, 1);
    const split = splitTransform(node.getWorldMatrix());
    if (!split) warnings.add(`the object "${name}" is left out: it is scaled to nothing`);
    return split ? [{ name, ...split.pose, ...onObject(name, () => shapeOf(node, split.lean)) }] : [];
  });
  return { objects: objects.sort((p, q) => compareText(p.name, q.name)), warnings: [...warnings] };
}
