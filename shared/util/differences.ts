export interface Differences<Item> {
  removed: Item[];
  added: Item[];
}

/** How many items two lists have in common at their start, and then at their end. */
export function commonEnds(before: readonly unknown[], after: readonly unknown[]): [number, number] {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return [head, tail];
}

/** Compares the items of two lists by identity. It is quick where an edit has touched one stretch of a long list. */
export function differences<Item>(before: readonly Item[], after: readonly Item[]): Differences<Item> {
  if (before === after) return { removed: [], added: [] };
  const [head, tail] = commonEnds(before, after);
  const old = new Set(before.slice(head, before.length - tail));
  const added = after.slice(head, after.length - tail).filter((item) => !old.delete(item));
  return { removed: [...old], added };
}

export const sameItems = (p: readonly unknown[], q: readonly unknown[]): boolean =>
  p.length === q.length && p.every((item, i) => item === q[i]);
