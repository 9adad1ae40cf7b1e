import type { NearBracketsEntry } from "../../../shared/export/nearBrackets.ts";
import type { LiveCables } from "../../../shared/live/cable.ts";
import { unpack } from "../../../shared/live/packing.ts";
import { hasNearBrackets } from "../../../shared/mesh/nearBracketShapes.ts";
import { type NearShape, nearShapesOf } from "../../../shared/mesh/nearBrackets.ts";
import { memoizeLast } from "../../../shared/util/memoizeLast.ts";
import type { BracketSet } from "./NearBrackets.ts";

function unpackShape(packed: NearBracketsEntry["wall"]): NearShape {
  const indices = new Int32Array(unpack(packed.indices));
  for (let i = 1; i < indices.length; i++) indices[i] += indices[i - 1];
  return { vertices: new Float32Array(unpack(packed.vertices)), indices };
}

export const bakedBracketSets = (entries: readonly NearBracketsEntry[] = []): BracketSet[] =>
  entries.map(({ wall, post, seats }) => ({
    shapes: memoizeLast(() => ({ wall: unpackShape(wall), post: unpackShape(post) })),
    seats: [new Float32Array(unpack(seats))],
  }));

export const liveBracketSets = ({ styles, brackets }: LiveCables): BracketSet[] =>
  styles.flatMap((style, index) => {
    if (!hasNearBrackets(style)) return [];
    const seats = brackets.flatMap((each) => (each.style === index ? [...each.root, ...each.at] : []));
    return { shapes: () => nearShapesOf(style), seats: [new Float32Array(seats)] };
  });
