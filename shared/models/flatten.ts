import type { Document, Material, mat4, Node } from "@gltf-transform/core";
import { LIMITS } from "../format/limits.ts";
import { FIXING_KINDS } from "../format/recipe.ts";
import { include, noBounds } from "../geometry/bounds.ts";
import { didYouMean } from "../util/nearest.ts";
import { MODEL_LIMITS, type Model, ModelError } from "./model.ts";
import { type PlacedPrimitive, surfaceOf, triangleCountOf } from "./surfaces.ts";

/** The top-level nodes of the scene that a viewer would show. */
export function rootNodes(document: Document): Node[] {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  return scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
}

function emptyOf(node: Node, matrix: mat4, warnings: string[]): Model["empties"] {
  const name = node.getName();
  const rest = /^fixing(?![a-z])[\s_.-]*(.*)/i.exec(name)?.[1];
  if (rest === undefined || node.getMesh()) return [];
  const letters = rest.replace(/[^a-z]/gi, "");
  const kind = FIXING_KINDS.find((each) => letters.toLowerCase().startsWith(each.toLowerCase()));
  if (!kind && letters) {
    warnings.push(
      `the empty "${name}" names no kind of fixing, so it is a wallTop${didYouMean(letters, FIXING_KINDS)}`,
    );
  }
  return [{ name, kind: kind ?? "wallTop", at: [matrix[12], matrix[13], matrix[14]] }];
}

/** Some nodes and all that is under them, as one model: in the scene's coordinates, unless `matrixOf` gives others. */
export function flatten(
  roots: readonly Node[],
  earlierWarnings: readonly string[] = [],
  matrixOf: (node: Node) => mat4 = (node) => node.getWorldMatrix(),
): Model {
  const warnings = [...earlierWarnings];
  const empties: Model["empties"] = [];
  const byMaterial = new Map<Material | null, PlacedPrimitive[]>();
  let [triangles, vertices] = [0, 0];
  const visit = (node: Node): void => {
    empties.push(...emptyOf(node, matrixOf(node), warnings));
    if (node.getExtension("EXT_mesh_gpu_instancing"))
      warnings.push(`the node "${node.getName()}" is drawn once, without its GPU instances`);
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      if (triangleCountOf(primitive) === 0) continue;
      triangles += triangleCountOf(primitive);
      vertices += primitive.getAttribute("POSITION")?.getCount() ?? 0;
      const [material, placed] = [primitive.getMaterial(), { primitive, matrix: matrixOf(node) }];
      if (!byMaterial.get(material)?.push(placed)) byMaterial.set(material, [placed]);
    }
  };
  for (const root of roots) root.traverse(visit);
  if (triangles === 0) throw new ModelError("its scene has no triangles");
  if (Math.max(triangles, vertices / 3) > MODEL_LIMITS.triangles) {
    throw new ModelError(`it is over the limit of ${MODEL_LIMITS.triangles} triangles a model`);
  }
  if (empties.length > LIMITS.fixingsPerBuilding) {
    throw new ModelError(`it is over the limit of ${LIMITS.fixingsPerBuilding} fixings a building`);
  }

  const surfaces = [...byMaterial].map(([material, placed]) => surfaceOf(placed, material, warnings));
  const bounds = noBounds();
  for (const { positions, indices } of surfaces) {
    if (!positions.every(Number.isFinite)) throw new ModelError("a vertex's position is not a finite number");
    for (const index of indices)
      include(bounds, [positions[index * 3], positions[index * 3 + 1], positions[index * 3 + 2]]);
  }
  return { surfaces, bounds, empties, warnings: [...new Set(warnings)] };
}
