import type { Vec3 } from "./vector.ts";

export interface Tile<Item> {
  key: number;
  items: readonly Item[];
}

const ROW = 2 ** 22;

/** Returns a function that sorts items into squares in plan. A square whose items are the same stays the same object. */
export function tiler<Item>(placeOf: (item: Item) => Vec3): (items: readonly Item[], size: number) => Tile<Item>[] {
  let previous = new Map<number, Tile<Item>>();
  return (items, size) => {
    const groups = new Map<number, Item[]>();
    for (const item of items) {
      const at = placeOf(item);
      const key = Math.floor(at[0] / size) * ROW + Math.floor(at[2] / size) + 0;
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
    const tiles = [...groups].map(([key, group]): Tile<Item> => {
      const old = previous.get(key);
      return old?.items.length === group.length && group.every((item, i) => item === old.items[i])
        ? old
        : { key, items: group };
    });
    previous = new Map(tiles.map((tile) => [tile.key, tile]));
    return tiles;
  };
}
