import type { Bounds } from "../geometry/bounds.ts";
import type { Meshes, Triangles } from "../obstacles/triangles.ts";
import { memoize } from "../util/memo.ts";
import { wordsOf } from "../util/nameWords.ts";
import type { Model, ModelMaterial, ModelSurface } from "./model.ts";

/** What cables need of a surface. */
export interface Shape extends Pick<ModelSurface, "positions" | "indices"> {
  material: Pick<ModelMaterial, "name" | "alphaMode" | "opacity">;
}

const BARE = /\b(windows?|glass|panes?|leaf|leaves|leav|foliage|bark|trees?|bush|hedge|ivy|cliffs?|water)\b/;
const WALL = /\b(walls?|facades?|bricks?)\b/;

/** Whether a material shows that its surface is no wall. */
function isBare({ material: { name = "", alphaMode, opacity } }: Shape): boolean {
  return (alphaMode === "BLEND" && opacity < 0.9) || (BARE.test(wordsOf(name)) && !WALL.test(wordsOf(name)));
}

const total = (surfaces: readonly Shape[], key: "positions" | "indices"): number =>
  surfaces.reduce((sum, surface) => sum + surface[key].length, 0);

/** The triangles of some surfaces, one after another. */
export function joinedSurfaces(surfaces: readonly Shape[]): Pick<Triangles, "positions" | "indices"> {
  const positions = new Float32Array(total(surfaces, "positions"));
  const indices = new Uint32Array(total(surfaces, "indices"));
  let [vertices, corners] = [0, 0];
  for (const surface of surfaces) {
    positions.set(surface.positions, vertices * 3);
    indices.set(surface.indices, corners);
    for (let i = 0; vertices > 0 && i < surface.indices.length; i++) indices[corners + i] += vertices;
    corners += surface.indices.length;
    vertices += surface.positions.length / 3;
  }
  return { positions, indices };
}

export function trianglesOfShapes(surfaces: readonly Shape[], bounds: Bounds): Triangles {
  const walls = surfaces.filter((surface) => !isBare(surface));
  return {
    ...joinedSurfaces([...walls, ...surfaces.filter(isBare)]),
    bounds,
    firstBare: total(walls, "positions") / 3,
  };
}

/** What cables need of a model. */
export const trianglesOfModel = memoize(({ surfaces, bounds }: Model) => trianglesOfShapes(surfaces, bounds));

const FILES_AT_ONCE = 8;

/** The triangles of some models. `readTriangles` throws a message that names the file and the cause. */
export async function meshesOfModels(
  paths: readonly string[],
  readTriangles: (path: string) => Promise<Triangles>,
): Promise<Meshes> {
  const meshes: Record<string, Triangles | string> = {};
  // A level has hundreds of small files, and most of the time of each is waiting.
  for (let start = 0; start < paths.length; start += FILES_AT_ONCE) {
    const batch = paths.slice(start, start + FILES_AT_ONCE);
    const read = await Promise.all(batch.map((path) => readTriangles(path).catch((error: Error) => error.message)));
    for (const [index, path] of batch.entries()) meshes[path] = read[index];
  }
  return meshes;
}
