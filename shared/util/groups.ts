/** The items of each key, in their own order. */
export function groupedBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Numbered things that are joined into sets, pair by pair. */
export class JoinedSets {
  private readonly parents: Uint32Array;

  constructor(count: number) {
    this.parents = new Uint32Array(count).map((_, i) => i);
  }

  /** The lowest number in a thing's set. */
  setOf(item: number): number {
    const { parents } = this;
    let at = item;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  join(p: number, q: number): void {
    const [first, second] = [this.setOf(p), this.setOf(q)];
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }
}
