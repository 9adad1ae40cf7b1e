import { sizeOf } from "../geometry/bounds.ts";
import { PlanIndex } from "../geometry/planIndex.ts";
import type { Model } from "../models/model.ts";
import { trianglesOfModel } from "../models/modelTriangles.ts";
import { MeshSurfaces, placeMesh } from "../obstacles/meshSurfaces.ts";
import { nodesUnder, type SceneNode } from "./levelScene.ts";
import { hintsOf } from "./names.ts";

/** The share of a thing's height that its foot may be above or below what it stands on. */
const SUNK = 0.15;

/** Notes the road that each mesh has under its middle. Only names are known yet, so a road is what is named as one. */
export function noteRoadsBeneath(roots: readonly SceneNode[], models: ReadonlyMap<string, Model>): void {
  const nodes = nodesUnder(roots);
  const roads = new Set(nodesUnder(nodes.filter(({ name }) => hintsOf(name)[0] === "road")));
  const placed = [...roads].flatMap(({ name, mesh, matrix }) => {
    const model = mesh && models.get(mesh.shape);
    return model ? [placeMesh({ triangles: trianglesOfModel(model), toWorld: matrix, use: "road", part: name })] : [];
  });
  if (placed.length === 0) return;
  const surfaces = new MeshSurfaces(new PlanIndex(placed));
  for (const node of nodes) {
    if (!node.mesh || roads.has(node)) continue;
    const { min, max } = node.mesh.bounds;
    const [x, z, reach] = [(min[0] + max[0]) / 2, (min[2] + max[2]) / 2, SUNK * sizeOf(node.mesh.bounds)[1]];
    node.mesh.standsOn = surfaces.cast([x, min[1] + reach, z], [x, min[1] - reach, z])?.part;
  }
}
