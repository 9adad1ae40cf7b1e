import type { LocalPart } from "../../shared/layout/resolveRecipe.ts";
import { memoize } from "../../shared/util/memo.ts";

/** What a plain part seems to be made of: blocks with joints between them, and stains over those. */
interface Finish {
  /** Metres along and up. */
  block: [number, number];
  /** Metres of half a joint, upright and level. */
  joint: [number, number];
  /** How much darker a joint is. Mortar is lighter. */
  depth: number;
  variety: number;
  /** The share of a block that each row is shifted by. */
  stagger: number;
  stains: number;
}

// biome-ignore format: one finish a line
export const FINISHES = {
  plain: { block: [9, 9], joint: [0, 0], depth: 0, variety: 0, stagger: 0, stains: 0.14 },
  masonry: { block: [0.55, 0.27], joint: [0.011, 0.013], depth: 0.16, variety: 0.14, stagger: 0.5, stains: 0.16 },
  brick: { block: [0.38, 0.14], joint: [0.012, 0.012], depth: -0.55, variety: 0.55, stagger: 0.5, stains: 0.4 },
  stone: { block: [0.8, 0.4], joint: [0.018, 0.018], depth: 0.5, variety: 0.42, stagger: 0.37, stains: 0.4 },
  tile: { block: [0.3, 0.2], joint: [0.01, 0.025], depth: 0.5, variety: 0.45, stagger: 0.5, stains: 0.3 },
  steel: { block: [1.5, 1.1], joint: [0.014, 0.014], depth: 0.6, variety: 0.3, stagger: 0, stains: 0.35 },
  wood: { block: [0.19, 9], joint: [0.007, 0], depth: 0.4, variety: 0.3, stagger: 0, stains: 0.3 },
  plaster: { block: [9, 9], joint: [0, 0], depth: 0, variety: 0, stagger: 0, stains: 0.26 },
  flesh: { block: [9, 9], joint: [0, 0], depth: 0, variety: 0, stagger: 0, stains: 0.85 },
} satisfies Record<string, Finish>;

export type FinishName = keyof typeof FINISHES;

/** The words that choose a finish. A material's own name comes before what a thing is usually made of. */
const WORDS: [FinishName, string][] = [
  ["brick", "brick brickwork"],
  ["stone", "stone"],
  ["steel", "steel iron metal"],
  ["wood", "wood wooden timber"],
  ["plaster", "plaster concrete painted"],
  ["flesh", "flesh"],
  ["tile", "tile tiled slate"],
  ["tile", "roof spire"],
  ["brick", "chimney stack"],
  ["stone", "footing plinth buttress cairn"],
  ["steel", "girder shutter duct spandrel tank"],
  ["wood", "door gate plank crate barrel"],
];
/** Metres. A part that is this wide and high, and says nothing of itself, gets faint courses to give it a scale. */
const WALL = 2;

const wordsOf = memoize(({ name, id }: LocalPart["source"]) => `${name ?? ""} ${id}`.toLowerCase().split(/\P{L}+/u));

const says = ({ source }: LocalPart, words: string): boolean =>
  words.split(" ").some((word) => wordsOf(source).includes(word));

export function finishOf(part: LocalPart): FinishName {
  if (part.source.glow) return "plain";
  const [width, height, depth] = part.size;
  const isWall = height >= WALL && Math.max(width, depth) >= WALL;
  return WORDS.find(([, words]) => says(part, words))?.[0] ?? (isWall ? "masonry" : "plain");
}

/** A lamp is small, but lights a street. Anything smaller is only an indicator. */
export const isLamp = (part: LocalPart): boolean =>
  Math.max(...part.size) < 1 && Math.max(...part.size) >= 0.18 && says(part, "lamp lantern light porch gland");
