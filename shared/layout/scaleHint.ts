import { type Bounds, sizeOf, unionOf } from "../geometry/bounds.ts";
import { touchingSets } from "../geometry/touching.ts";

/** Metres. No level in metres has all of its things lower than the first, or most of them higher than the second. */
const [TINY, HUGE] = [2.4, 150];
/** Metres that the tallest thing of a tiny level is brought to at least, and the usual one of a huge level at most. */
const [LEAST_WANTED, MOST_WANTED] = [5, 40];

/** A power of ten to multiply a level by, if the bounds of its standing things are plainly not in metres. */
export function scaleSuggestedBy(things: readonly Bounds[]): number | undefined {
  if (things.length === 0) return undefined;
  const heights = things.map((bounds) => sizeOf(bounds)[1]).sort((p, q) => p - q);
  const usual = heights[heights.length >> 1];
  if (usual > HUGE) return 10 ** -Math.ceil(Math.log10(usual / MOST_WANTED));
  if (heights[heights.length - 1] >= TINY) return undefined;
  // A house may be a stack of low pieces.
  const stacks = touchingSets(things, (bounds) => bounds, 0.01).map((set) => sizeOf(unionOf(set))[1]);
  const tallest = stacks.reduce((most, height) => Math.max(most, height), 0);
  return tallest > 0 && tallest < TINY ? 10 ** Math.ceil(Math.log10(LEAST_WANTED / tallest)) : undefined;
}
