import type { Meshes, Triangles } from "../obstacles/triangles.ts";
import { memoize } from "../util/memo.ts";
import { wordsOf } from "../util/nameWords.ts";
import type { Model, ModelSurface } from "./model.ts";

const BARE = /\b(windows?|glass|panes?|leaf|leaves|leav|foliage|bark|trees?|bush|hedge|ivy|cliffs?|water)\b/;
const WALL = /\b(walls?|facades?|bricks?)\b/;

/** Whether a material shows that its surface is no wall. */
function isBare({ material: { name = "", alphaMode, opacity } }: ModelSurface): boolean {
  return (alphaMode === "BLEND" && opacity < 0.9) || (BARE.test(wordsOf(name)) && !WALL.test(wordsOf(name)));
}

const total = (surfaces: readonly ModelSurface[], key: "positions" | "indices"): number =>
  surfaces.reduce((sum, surface) => sum + surface[key].length, 0);

/** The triangles of some surfaces, one after another. */
export function joinedSurfaces(surfaces: readonly ModelSurface[]): Pick<Triangles, "positions" | "indices"> {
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

/** What cables need of a model. */
export const trianglesOfModel = memoize(({ surfaces, bounds }: Model): Triangles => {
  const walls = surfaces.filter((surface) => !isBare(surface));
  return {
    ...joinedSurfaces([...walls, ...surfaces.filter(isBare)]),
    bounds,
    firstBare: total(walls, "positions") / 3,
  };
});

const FILES_AT_ONCE = 8;

/** The triangles of some models. `readModel` throws a message that names the file and the cause. */
export async function meshesOfModels(
  paths: readonly string[],
  readModel: (path: string) => Promise<Model>,
): Promise<Meshes> {
  const meshes: Record<string, Triangles | string> = {};
  // A level has hundreds of small files, and most of the time of each is waiting.
  for (let start = 0; start < paths.length; start += FILES_AT_ONCE) {
    const batch = paths.slice(start, start + FILES_AT_ONCE);
    const read = await Promise.all(
      batch.map((path) => readModel(path).then(trianglesOfModel, (error: Error) => error.message)),
    );
    for (const [index, path] of batch.entries()) meshes[path] = read[index];
  }
  return meshes;
}
