import type { Triangles } from "../obstacles/triangles.ts";
import { memoize } from "../util/memo.ts";
import type { Model, ModelSurface } from "./model.ts";

/** "RoofTile_02" as "roof tile". */
export const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^a-z]+/gi, " ")
    .trim()
    .toLowerCase();

const BARE = /\b(windows?|glass|panes?|leaf|leaves|leav|foliage|bark|trees?|bush|hedge|ivy|cliffs?|water)\b/;
const WALL = /\b(walls?|facades?|bricks?)\b/;

/** Whether a material shows that its surface is no wall. */
function isBare({ material: { name = "", alphaMode, opacity } }: ModelSurface): boolean {
  return (alphaMode === "BLEND" && opacity < 0.9) || (BARE.test(wordsOf(name)) && !WALL.test(wordsOf(name)));
}

/** What cables need of a model. */
export const trianglesOfModel = memoize(({ surfaces, bounds }: Model): Triangles => {
  const total = (list: ModelSurface[], key: "positions" | "indices"): number =>
    list.reduce((sum, surface) => sum + surface[key].length, 0);
  const walls = surfaces.filter((surface) => !isBare(surface));
  const positions = new Float32Array(total(surfaces, "positions"));
  const indices = new Uint32Array(total(surfaces, "indices"));
  let [vertices, corners] = [0, 0];
  for (const surface of [...walls, ...surfaces.filter(isBare)]) {
    positions.set(surface.positions, vertices * 3);
    for (let i = 0; i < surface.indices.length; i++) indices[corners++] = vertices + surface.indices[i];
    vertices += surface.positions.length / 3;
  }
  return { positions, indices, bounds, firstBare: total(walls, "indices") / 3 };
});
