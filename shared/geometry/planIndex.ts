import Flatbush from "flatbush";
import type { Vec3 } from "./vector.ts";

export interface PlanBounds {
  minX: number;
  minZ: number;
  maxX: number;
  maxZ: number;
}

/** Up to this many items, looking at each is quicker than building and walking a tree. */
const MOST_WITHOUT_TREE = 16;

/** Finds things by their outline in plan. */
export class PlanIndex<Item extends PlanBounds> {
  readonly items: readonly Item[];
  private readonly tree: Flatbush | undefined;

  constructor(items: readonly Item[]) {
    this.items = items;
    if (items.length <= MOST_WITHOUT_TREE) return;
    this.tree = new Flatbush(items.length, 8);
    for (const item of items) this.tree.add(item.minX, item.minZ, item.maxX, item.maxZ);
    this.tree.finish();
  }

  /** The items whose bounds come within `reach` of these, in no particular order. */
  near(bounds: PlanBounds, reach = 0): Item[] {
    const minX = bounds.minX - reach;
    const minZ = bounds.minZ - reach;
    const maxX = bounds.maxX + reach;
    const maxZ = bounds.maxZ + reach;
    const found: Item[] = [];
    if (this.tree) {
      for (const index of this.tree.search(minX, minZ, maxX, maxZ)) found.push(this.items[index]);
      return found;
    }
    for (const item of this.items) {
      if (item.minX <= maxX && item.maxX >= minX && item.minZ <= maxZ && item.maxZ >= minZ) found.push(item);
    }
    return found;
  }
}

export function boundsOfLine(a: Vec3, b: Vec3): PlanBounds {
  return {
    minX: Math.min(a[0], b[0]),
    minZ: Math.min(a[2], b[2]),
    maxX: Math.max(a[0], b[0]),
    maxZ: Math.max(a[2], b[2]),
  };
}

export const boundsOfPoint = (p: Vec3): PlanBounds => boundsOfLine(p, p);

export const grownBounds = ({ minX, minZ, maxX, maxZ }: PlanBounds, by: number): PlanBounds => ({
  minX: minX - by,
  minZ: minZ - by,
  maxX: maxX + by,
  maxZ: maxZ + by,
});
