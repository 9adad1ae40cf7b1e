/** What left a list of distinct items and what joined it. Items that keep their place cost one comparison or two. */
export function difference<Item>(before: readonly Item[], after: readonly Item[]): { gone: Item[]; come: Item[] } {
  // A place may be counted from either end, so that one insertion does not displace all that follows it.
  const displaced = (own: readonly Item[], other: readonly Item[]): Set<Item> =>
    new Set(own.filter((item, i) => item !== other[i] && item !== other[i + other.length - own.length]));
  const [left, joined] = [displaced(before, after), displaced(after, before)];
  return { gone: [...left].filter((item) => !joined.has(item)), come: [...joined].filter((item) => !left.has(item)) };
}
