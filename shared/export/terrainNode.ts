import type { Document, Node } from "@gltf-transform/core";
import type { Cell } from "../format/cell.ts";
import { normalize, subtract, type Vec3 } from "../geometry/vector.ts";
import { withBasins } from "../harbour/sea.ts";
import { groundOf } from "../layout/ground.ts";
import { addPrimitive, type Surface } from "./gltfWriter.ts";

/** By this ending, Godot's importer turns the node into a static body. */
const COLLISION_NODE = "terrain_collision-colonly";
/** The editor's colour for the ground. */
const EARTH: [number, number, number, number] = [0.254, 0.287, 0.175, 1];

/** A vertex for each sample, lowered into any sea's basin. Its UVs are metres of x and z, for a tiling texture. */
function terrainSurface({ ground: terrain, seas = [] }: Cell, origin: Vec3): Surface | undefined {
  if (!terrain) return undefined;
  const { spacing, heights } = terrain;
  // A single row or column is a strip, since the ground is level beyond the edge.
  const [rows, columns] = [Math.max(2, heights.length), Math.max(2, heights[0].length)];
  const ground = withBasins(groundOf(terrain), seas);
  const [positions, normals] = [0, 1].map(() => new Float32Array(rows * columns * 3));
  const uv0 = new Float32Array(rows * columns * 2);
  const indices = new Uint32Array((rows - 1) * (columns - 1) * 6);
  for (let vertex = 0, filled = 0; vertex < rows * columns; vertex++) {
    const [row, column] = [Math.floor(vertex / columns), vertex % columns];
    const [x, z] = [terrain.origin[0] + column * spacing, terrain.origin[1] + row * spacing];
    const at = subtract([x, ground(x, z), z], origin);
    const fall = (dx: number, dz: number): number => ground(x - dx, z - dz) - ground(x + dx, z + dz);
    positions.set(at, vertex * 3);
    normals.set(normalize([fall(spacing, 0), 2 * spacing, fall(0, spacing)]), vertex * 3);
    uv0.set([at[0], at[2]], vertex * 2);
    if (row === 0 || column === 0) continue;
    const behind = vertex - columns;
    indices.set([behind - 1, vertex - 1, vertex, behind - 1, vertex, behind], filled);
    filled += 6;
  }
  return { positions, normals, uv0, indices };
}

/** The node `terrain`, if the cell has any, and with `collision` a copy that is not drawn. */
export function addTerrain(document: Document, cell: Cell, origin: Vec3, collision = false): Node[] {
  const surface = terrainSurface(cell, origin);
  if (!surface) return [];
  const earth = document.createMaterial("terrain").setMetallicFactor(0).setBaseColorFactor(EARTH);
  const drawn = addPrimitive(document, surface, earth);
  const primitives = new Map([["terrain", drawn]]);
  if (collision) {
    const unseen = document.createMaterial("collision").setAlphaMode("MASK").setBaseColorFactor([1, 1, 1, 0]);
    primitives.set(COLLISION_NODE, drawn.clone().setMaterial(unseen));
  }
  return [...primitives].map(([name, primitive]) =>
    document.createNode(name).setTranslation(origin).setMesh(document.createMesh("terrain").addPrimitive(primitive)),
  );
}
