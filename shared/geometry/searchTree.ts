const MOST_IN_LEAF = 6;
/** Items that differ by less than this along every axis are halved by their order. */
const ALIKE = 1e-6;

/** What a search wants to know of a group of items, before it looks at any of them. */
export interface Search<Item, Summary> {
  /** No item of the group scores lower. Infinity rules it out. */
  boundOf(summary: Summary): number;
  /** Whether a group with this bound could still beat the best so far. */
  isWorthwhile(bound: number, summary: Summary): boolean;
  visit(items: readonly Item[]): void;
}

export interface Grouping<Item, Summary> {
  /** A group is halved along the one in which it is widest. */
  axes: readonly ((item: Item) => number)[];
  summarise(items: readonly Item[]): Summary;
}

/**
 * Finds the best of many items that lie on top of each other, where an index by place would give them all. A group is
 * halved only when a search first enters it.
 */
export class SearchTree<Item, Summary> {
  private readonly items: readonly Item[];
  private readonly grouping: Grouping<Item, Summary>;
  private readonly summary: Summary;
  private halves: SearchTree<Item, Summary>[] | undefined;

  /** There must be at least one item. Of items that are alike, the earlier is visited first. */
  constructor(items: readonly Item[], grouping: Grouping<Item, Summary>) {
    this.items = items;
    this.grouping = grouping;
    this.summary = grouping.summarise(items);
  }

  private halved(): SearchTree<Item, Summary>[] {
    const { items, grouping } = this;
    const ranges = grouping.axes.map((axis) => rangeOf(items, axis));
    const widths = ranges.map(([least, most]) => most - least);
    const widest = widths.indexOf(Math.max(...widths));
    // Not at the median, which would leave items that are alike on both sides.
    const middle = ranges[widest][0] + widths[widest] / 2;
    const isLow = (item: Item, index: number): boolean =>
      widths[widest] > ALIKE ? grouping.axes[widest](item) < middle : index < items.length / 2;
    const halves = [items.filter(isLow), items.filter((item, index) => !isLow(item, index))];
    return halves.map((half) => new SearchTree(half, grouping));
  }

  search(search: Search<Item, Summary>, bound = search.boundOf(this.summary)): void {
    if (bound === Number.POSITIVE_INFINITY || !search.isWorthwhile(bound, this.summary)) return;
    if (this.items.length <= MOST_IN_LEAF) {
      search.visit(this.items);
      return;
    }
    this.halves ??= this.halved();
    const { 0: low, 1: high } = this.halves;
    const lowBound = search.boundOf(low.summary);
    const highBound = search.boundOf(high.summary);
    if (highBound < lowBound) high.search(search, highBound);
    low.search(search, lowBound);
    if (highBound >= lowBound) high.search(search, highBound);
  }
}

type Range = [least: number, most: number];

export function rangeOf<Item>(items: readonly Item[], measure: (item: Item) => number): Range {
  const range: Range = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const item of items) {
    const value = measure(item);
    range[0] = Math.min(range[0], value);
    range[1] = Math.max(range[1], value);
  }
  return range;
}
