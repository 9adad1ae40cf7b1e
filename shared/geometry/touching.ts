import { groupedBy, JoinedSets } from "../util/groups.ts";
import type { Bounds } from "./bounds.ts";
import { boundsOfLine, PlanIndex } from "./planIndex.ts";

/** Gives a function that finds the items whose bounds come within `gap` of some others. */
export function touchFinder<Item>(
  items: readonly Item[],
  boundsOf: (item: Item) => Bounds,
): (bounds: Bounds, gap: number) => Item[] {
  const entries = items.map((item) => {
    const { min, max } = boundsOf(item);
    return { ...boundsOfLine(min, max), low: min[1], high: max[1], item };
  });
  const index = new PlanIndex(entries);
  return ({ min, max }, gap) =>
    index
      .near(boundsOfLine(min, max), gap)
      .filter(({ low, high }) => low <= max[1] + gap && high >= min[1] - gap)
      .map(({ item }) => item);
}

/** Sorts items into sets whose bounds are linked by gaps of at most `gap`. */
export function touchingSets<Item>(items: readonly Item[], boundsOf: (item: Item) => Bounds, gap: number): Item[][] {
  const numbers = items.map((_, i) => i);
  const touching = touchFinder(numbers, (i) => boundsOf(items[i]));
  const sets = new JoinedSets(items.length);
  for (const i of numbers) for (const other of touching(boundsOf(items[i]), gap)) sets.join(i, other);
  return [...groupedBy(numbers, (i) => sets.setOf(i)).values()].map((set) => set.map((i) => items[i]));
}
