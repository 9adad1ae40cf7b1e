import { sameValue } from "../../shared/format/patchText.ts";

/** What a field shows for several things: the first one's value, and whether any other has a different one. */
export function common<Item, const Value>(
  items: readonly Item[],
  read: (item: Item) => Value,
): { value: Value; mixed: boolean } {
  const value = read(items[0]);
  return { value, mixed: items.some((item) => !sameValue(read(item), value)) };
}

export const MIXED = "Mixed";
