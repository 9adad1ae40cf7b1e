/** A list of `count` things. `Array.from({ length })` does the same, ten times more slowly. */
export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let i = 0; i < count; i++) items.push(make(i));
  return items;
}
