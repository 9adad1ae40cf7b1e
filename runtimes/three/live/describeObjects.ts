// Turns a game's own scene into a description, so that it is strung by the editor's own pick.
import { InstancedMesh, Matrix4, Mesh, type Object3D, Vector3 } from "three";
import { FIXING_KINDS } from "../../../shared/format/recipe.ts";
import { IDENTITY } from "../../../shared/geometry/affine.ts";
import { type Bounds, boxOfBounds, include, noBounds, sizeOf, unionOf } from "../../../shared/geometry/bounds.ts";
import { PlanIndex } from "../../../shared/geometry/planIndex.ts";
import { addScaled, roundPoint, subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import { MeshSurfaces, placeMesh } from "../../../shared/obstacles/meshSurfaces.ts";
import type { Meshes, Triangles } from "../../../shared/obstacles/triangles.ts";
import { didYouMean } from "../../../shared/util/nearest.ts";
import { mapped, type Steps } from "../../../shared/util/steps.ts";
import type { CellSource, Described, StringingOptions } from "../api/api.ts";

const PREFIX = "fixing_";
/** Metres within which a marker finds the wall that it is on. */
const WALL_REACH = 0.6;
const LEAST_STANDOFF = 0.02;
/** A larger mesh is indexed in parts, so that no one step is long. */
const PART_TRIANGLES = 1500;
const ORIGIN: Vec3 = [0, 0, 0];

interface Marker {
  id: string;
  kind: string;
  at: Vec3;
}

interface Obstacle {
  triangles: Triangles;
  isGround: boolean;
}

function kindOf({ name }: Object3D): string {
  const kind = FIXING_KINDS.find((each) => name.startsWith(PREFIX + each));
  if (kind) return kind;
  const names = FIXING_KINDS.map((each) => PREFIX + each);
  throw new Error(`"${name}" is no kind of fixing${didYouMean(name, names)}. Begin with ${names.join(", ")}.`);
}

/** Its name, made unique among those that are `taken`. */
function idOf({ name }: Object3D, taken: Map<string, number>): string {
  const stem = name.replaceAll("/", "_") || "object";
  const count = (taken.get(stem) ?? 0) + 1;
  taken.set(stem, count);
  return count === 1 ? stem : `${stem}~${count}`;
}

function* partsOf({ geometry }: Mesh, placed: Matrix4): Generator<Triangles> {
  const { index, attributes } = geometry;
  const corners = index?.count ?? attributes.position?.count ?? 0;
  const point = new Vector3();
  // A mirror turns triangles over.
  const order = placed.determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
  for (let first = 0; first + 2 < corners; first += 3 * PART_TRIANGLES) {
    const count = 3 * Math.min(PART_TRIANGLES, Math.floor((corners - first) / 3));
    const [positions, bounds] = [new Float32Array(3 * count), noBounds()];
    for (let i = 0; i < count; i++) {
      const corner = first + i - (i % 3) + order[i % 3];
      point.fromBufferAttribute(attributes.position, index ? index.getX(corner) : corner).applyMatrix4(placed);
      positions.set(point.toArray(), 3 * i);
      include(bounds, point.toArray());
    }
    // A part is stretched to fill its box, so even a flat one needs a thickness.
    include(bounds, addScaled(bounds.min, [1, 1, 1], -0.01), addScaled(bounds.max, [1, 1, 1], 0.01));
    yield { positions, indices: Uint32Array.from({ length: count }, (_, i) => i), bounds, firstBare: count / 3 };
  }
}

function placesOf(mesh: Mesh, toRoot: Matrix4): Matrix4[] {
  const placed = toRoot.clone().multiply(mesh.matrixWorld);
  if (!(mesh instanceof InstancedMesh)) return [placed];
  return Array.from({ length: mesh.count }, (_, i) =>
    new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * i).premultiply(placed),
  );
}

function isFlat(bounds: Bounds): boolean {
  const [width, height, depth] = sizeOf(bounds);
  return Math.min(width, depth) > 3 * height;
}

const covers = ({ min, max }: Bounds, [x, , z]: Vec3): boolean =>
  x >= min[0] && x <= max[0] && z >= min[2] && z <= max[2];

function* recipeOfMarkers(id: string, markers: Marker[], surfaces: MeshSurfaces<undefined>): Steps<Described> {
  const fixings = yield* mapped(markers, 8, ({ id: own, kind, at }) => {
    const wall = surfaces.nearest(at, WALL_REACH);
    const root = addScaled(at, wall?.normal ?? [0, 1, 0], -Math.max(LEAST_STANDOFF, wall?.distance ?? 0));
    const offset = roundPoint(subtract(at, root), 3);
    return { id: own, kind, at: addScaled(subtract(at, offset), [0.5, 0, 0.5], 1), offset };
  });
  const part = { id: "fixings", at: ORIGIN, size: [1, 1, 1], surface: "solid", collides: false, fixings };
  return { id, kind: markers.some(({ kind }) => kind === "insulator") ? "pole" : "building", parts: [part] };
}

/** In the coordinates of `root`. A marker's parent is its building. */
export function* describeObjects(
  root: Object3D,
  { styles, ...keys }: StringingOptions,
): Steps<{ source: CellSource; meshes: Meshes }> {
  root.updateWorldMatrix(true, true);
  const toRoot = root.matrixWorld.clone().invert();
  const owners = new Map<Object3D, { markers: Marker[]; taken: Map<string, number> }>();
  const solids: Mesh[] = [];
  yield 0;
  const visit = (node: Object3D): void => {
    if (node.name.startsWith(PREFIX) && node.parent) {
      const owner = owners.get(node.parent) ?? { markers: [] as Marker[], taken: new Map<string, number>() };
      const at = new Vector3().setFromMatrixPosition(node.matrixWorld).applyMatrix4(toRoot).toArray();
      owner.markers.push({ id: idOf(node, owner.taken), kind: kindOf(node), at });
      owners.set(node.parent, owner);
    } else if (!("liveEnds" in node)) {
      if (node instanceof Mesh) solids.push(node);
      node.children.forEach(visit);
    }
  };
  visit(root);
  if (owners.size === 0) throw new Error(`There is nothing to string: no object's name begins with "${PREFIX}".`);

  yield 0;
  const isOwned = (node: Object3D | null): boolean => node !== null && (owners.has(node) || isOwned(node.parent));
  const obstacles: Obstacle[] = [];
  for (const mesh of solids) {
    for (const placed of placesOf(mesh, toRoot)) {
      const parts: Triangles[] = [];
      for (const part of partsOf(mesh, placed)) {
        // The first question about a part builds its index.
        surfacesOf([part]).nearest(part.bounds.min, 0.001);
        parts.push(part);
        yield 0;
      }
      const isGround = !isOwned(mesh) && isFlat(unionOf(parts.map(({ bounds }) => bounds)));
      for (const triangles of parts) obstacles.push({ triangles, isGround });
    }
  }

  const surfaces = surfacesOf(obstacles.map(({ triangles }) => triangles));
  const recipes: Described[] = [];
  const taken = new Map<string, number>();
  for (const [node, { markers }] of owners) {
    recipes.push(yield* recipeOfMarkers(idOf(node, taken), markers, surfaces));
    yield 0;
  }
  const ground = unionOf(obstacles.flatMap(({ triangles, isGround }) => (isGround ? triangles.bounds : [])));
  const floor = [...owners.values()].every(({ markers }) => markers.every(({ at }) => covers(ground, at)));
  const meshes: Record<string, Triangles> = {};
  for (const [index, { triangles, isGround }] of obstacles.entries()) {
    const model = `models/${index}.glb`;
    const surface = isGround && floor ? "ground" : "solid";
    meshes[model] = triangles;
    const part = { id: "mesh", shape: "model", model, surface, ...boxOfBounds(triangles.bounds) };
    recipes.push({ id: `mesh~${index}`, kind: "prop", parts: [part] });
  }
  const buildings = recipes.map(({ id }) => ({ id, recipe: id, at: ORIGIN }));
  const level = { file: "scene.glb", level: { floor } };
  const cell = { id: "objects", style: "steampunk", mess: 0.6, seed: 1, ...keys, buildings, source: level };
  return { source: { cell, recipes, styles }, meshes };
}

const surfacesOf = (parts: Triangles[]): MeshSurfaces<undefined> =>
  new MeshSurfaces(
    new PlanIndex(parts.map((triangles) => placeMesh({ triangles, toWorld: IDENTITY, use: "solid", part: undefined }))),
  );
