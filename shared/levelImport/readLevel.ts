import type { Document, Mesh, Node } from "@gltf-transform/core";
import {
  type Affine,
  affineOfMatrix,
  composed,
  determinant,
  IDENTITY,
  matrixOfAffine,
  scaling,
  transformedBounds,
} from "../geometry/affine.ts";
import { sizeOf, unionOf } from "../geometry/bounds.ts";
import { magnitude } from "../geometry/vector.ts";
import { scaleSuggestedBy } from "../layout/scaleHint.ts";
import { emptyOf, modelOfMesh, rootNodes } from "../models/flatten.ts";
import { MODEL_LIMITS, type Model, ModelError, trianglesIn } from "../models/model.ts";
import { trianglesOfModel } from "../models/modelTriangles.ts";
import { triangleCountOf } from "../models/surfaces.ts";
import { eachTriangle, type PlacedTriangle } from "../obstacles/eachTriangle.ts";
import { digestOfText, fingerprint } from "../sceneImport/fingerprint.ts";
import { onObject } from "../sceneImport/sourceScene.ts";
import { groupedBy } from "../util/groups.ts";
import { memoize } from "../util/memo.ts";
import { times } from "../util/times.ts";
import { noteRoadsBeneath } from "./builtOn.ts";
import { type LevelScene, nodesUnder, type SceneMesh, type SceneNode } from "./levelScene.ts";
import { isNamedAsScenery, nameOfPiece } from "./names.ts";
import { partOfSurface, splitMesh, WIDEST_WHOLE } from "./splitMesh.ts";

/** A mesh that many nodes share counts once. */
const MOST_TRIANGLES = 10_000_000;
/** A larger mesh's areas are judged from a sample. */
const MOST_MEASURED = 2_000;

const trianglesOfMesh = (mesh: Mesh | null): number =>
  mesh?.listPrimitives().reduce((sum, each) => sum + triangleCountOf(each), 0) ?? 0;

const nameOf = (node: Node): string => node.getName() || node.getMesh()?.getName() || "Object";

function measured(model: Model, shape: string, matrix: Affine): SceneMesh {
  const triangles = trianglesOfModel(model);
  const bounds = transformedBounds(matrix, model.bounds);
  const middle = (bounds.min[1] + bounds.max[1]) / 2;
  // Odd, so that it does not fall in step with the faces of a box.
  const stride = 2 * Math.floor(triangles.indices.length / 6 / MOST_MEASURED) + 1;
  let [area, wallArea] = [0, 0];
  const measure = ({ a, b, c, normal }: PlacedTriangle): void => {
    const own = (magnitude(normal) / 2) * stride;
    area += own;
    if (Math.abs(normal[1]) < 0.1 * magnitude(normal))
      wallArea += (own * (Number(a[1] > middle) + Number(b[1] > middle) + Number(c[1] > middle))) / 3;
  };
  eachTriangle(triangles, matrix, measure, stride);
  return { shape, bounds, ownBounds: model.bounds, area, wallArea };
}

/** Primitives may share one list of vertices, which would otherwise be stored once for each. */
function withoutUnusedVertices(model: Model): Model {
  const surfaces = model.surfaces.map((surface) => {
    const { positions, indices } = surface;
    const used = new Uint8Array(positions.length / 3);
    for (let i = 0; i < indices.length; i++) used[indices[i]] = 1;
    return used.includes(0)
      ? partOfSurface(
          surface,
          times(indices.length / 3, (i) => i),
        )
      : surface;
  });
  return { ...model, surfaces };
}

/** Nodes nearer to the top keep their plain names. */
function makeNamesUnique(roots: SceneNode[]): void {
  const timesSeen = new Map<string, number>();
  for (let nodes = roots; nodes.length > 0; nodes = nodes.flatMap(({ children }) => children)) {
    for (const node of nodes) {
      while (timesSeen.has(node.name)) {
        const count = (timesSeen.get(node.name) ?? 1) + 1;
        timesSeen.set(node.name, count);
        node.name = `${node.name} (${count})`;
      }
      timesSeen.set(node.name, 1);
    }
  }
}

/** The tree of all that a scene draws, with each distinct mesh once. */
export function readLevel(
  document: Document,
  earlierWarnings: readonly string[] = [],
  onProgress?: (share: number) => void,
): LevelScene {
  const drawing: Node[] = [];
  for (const root of rootNodes(document))
    root.traverse((node) => trianglesOfMesh(node.getMesh()) && drawing.push(node));
  const users = groupedBy(drawing, (node) => node.getMesh());
  const triangles = [...users.keys()].reduce((sum, mesh) => sum + trianglesOfMesh(mesh), 0);
  if (triangles > MOST_TRIANGLES) throw new ModelError(`it is over the limit of ${MOST_TRIANGLES} triangles a scene`);

  const warnings = [...earlierWarnings];
  const models = new Map<string, Model>();
  let trianglesRead = 0;
  const modelOf = memoize((mesh: Mesh): Model => {
    const model = withoutUnusedVertices(modelOfMesh(mesh));
    warnings.push(...model.warnings);
    trianglesRead += trianglesIn(model);
    onProgress?.(trianglesRead / triangles);
    return model;
  });
  const shapeOf = memoize((model: Model): string => {
    const shape = digestOfText(`${fingerprint(model)} ${trianglesOfModel(model).firstBare}`);
    if (!models.has(shape)) models.set(shape, model);
    return shape;
  });
  function leaf(name: string, model: Model, matrix: Affine): SceneNode {
    if (trianglesIn(model) > MODEL_LIMITS.triangles)
      throw new ModelError(`the object "${name}": it is over the limit of ${MODEL_LIMITS.triangles} triangles a mesh`);
    const mesh = measured(model, shapeOf(model), matrix);
    return { name, children: [], matrix, bounds: mesh.bounds, mesh, empties: [] };
  }

  // In centimetres every house would be wide enough to hold a street, and be taken apart.
  const drawnBounds = drawing.map((node) => {
    const { bounds } = onObject(nameOf(node), () => modelOf(node.getMesh() as Mesh));
    return transformedBounds(affineOfMatrix(node.getWorldMatrix()), bounds);
  });
  const taller = drawnBounds.sort((p, q) => sizeOf(p)[1] - sizeOf(q)[1]).slice(drawing.length >> 1);
  const unit = Math.min(1, scaleSuggestedBy(taller) ?? 1);

  function read(node: Node, parent: Affine, empties: Model["empties"]): SceneNode[] {
    const [mesh, matrix] = [node.getMesh(), composed(parent, affineOfMatrix(node.getMatrix()))];
    const name = nameOf(node);
    if (!matrix.every(Number.isFinite)) throw new ModelError(`the object "${name}": its transform is not finite`);
    const own = emptyOf(node, matrixOfAffine(matrix), warnings);
    const children = node.listChildren().flatMap((child) => read(child, matrix, own));
    let drawn: SceneMesh | undefined;
    if (mesh && users.has(mesh) && determinant(matrix) === 0) {
      warnings.push(`the object "${name}" is left out: it is scaled to nothing`);
    } else if (mesh && users.has(mesh)) {
      const [model, toMetres] = [modelOf(mesh), composed(scaling([unit, unit, unit]), matrix)];
      const [width, , depth] = sizeOf(transformedBounds(toMetres, model.bounds));
      const mayBeMany = users.get(mesh)?.length === 1 && own.length === 0 && !isNamedAsScenery(name);
      const pieces = mayBeMany && Math.max(width, depth) > WIDEST_WHOLE ? splitMesh(model, toMetres) : [model];
      if (pieces.length === 1) drawn = leaf(name, model, matrix).mesh;
      else for (const [i, piece] of pieces.entries()) children.push(leaf(nameOfPiece(name, i), piece, matrix));
    }
    if (!drawn && children.length === 0) {
      empties.push(...own);
      return [];
    }
    const bounds = unionOf([...children, ...(drawn ? [drawn] : [])].map((each) => each.bounds));
    return [{ name, children, matrix, bounds, mesh: drawn, empties: own }];
  }

  const roots = rootNodes(document).flatMap((node) => read(node, IDENTITY, []));
  if (nodesUnder(roots).length === 0) throw new ModelError("its scene has no triangles");
  makeNamesUnique(roots);
  noteRoadsBeneath(roots, models);
  return { roots, models, warnings: [...new Set(warnings)] };
}
