import type { Document, Material, Mesh, mat4, Node } from "@gltf-transform/core";
import { LIMITS } from "../format/limits.ts";
import { FIXING_KINDS } from "../format/recipe.ts";
import { IDENTITY, matrixOfAffine } from "../geometry/affine.ts";
import { type Bounds, noBounds } from "../geometry/bounds.ts";
import { groupedBy } from "../util/groups.ts";
import { didYouMean } from "../util/nearest.ts";
import { MODEL_LIMITS, type Model, ModelError, type ModelSurface } from "./model.ts";
import { type PlacedPrimitive, surfaceOf, triangleCountOf } from "./surfaces.ts";

/** The top-level nodes of the scene that a viewer would show. */
export function rootNodes(document: Document): Node[] {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  return scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
}

export function emptyOf(node: Node, matrix: readonly number[], warnings: string[]): Model["empties"] {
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

  return modelOf(byMaterial, empties, warnings);
}

/** One mesh as a model, in its own coordinates. */
export function modelOfMesh(mesh: Mesh): Model {
  const drawn = mesh.listPrimitives().filter((primitive) => triangleCountOf(primitive) > 0);
  const placed = drawn.map((primitive) => ({ primitive, matrix: matrixOfAffine(IDENTITY) as mat4 }));
  return modelOf(
    groupedBy(placed, ({ primitive }) => primitive.getMaterial()),
    [],
    [],
  );
}

export function areFinite(values: Float32Array): boolean {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

function modelOf(
  byMaterial: Map<Material | null, PlacedPrimitive[]>,
  empties: Model["empties"],
  warnings: string[],
): Model {
  const surfaces = [...byMaterial].map(([material, placed]) => surfaceOf(placed, material, warnings));
  if (surfaces.some(({ positions }) => !areFinite(positions)))
    throw new ModelError("a vertex's position is not a finite number");
  return { surfaces, bounds: boundsOfSurfaces(surfaces), empties, warnings: [...new Set(warnings)] };
}

/** Around the vertices that triangles use. */
export function boundsOfSurfaces(surfaces: readonly Pick<ModelSurface, "positions" | "indices">[]): Bounds {
  const { min, max } = noBounds();
  for (const { positions, indices } of surfaces) {
    for (let i = 0; i < indices.length; i++) {
      for (let axis = 0; axis < 3; axis++) {
        const value = positions[indices[i] * 3 + axis];
        if (value < min[axis]) min[axis] = value;
        if (value > max[axis]) max[axis] = value;
      }
    }
  }
  return { min, max };
}
