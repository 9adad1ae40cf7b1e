import Flatbush from "flatbush";
import type { Vec3 } from "./vector.ts";

export interface PlanBounds {
  minX: number;
  minZ: number;
  maxX: number;
  maxZ: number;
}

/** Finds things by their outline in plan. */
export class PlanIndex<Item extends PlanBounds> {
  readonly items: readonly Item[];
  private readonly tree: Flatbush | undefined;

  constructor(items: readonly Item[]) {
    this.items = items;
    if (items.length === 0) return;
    this.tree = new Flatbush(items.length, 8);
    for (const item of items) this.tree.add(item.minX, item.minZ, item.maxX, item.maxZ);
    this.tree.finish();
  }

  /** The items whose bounds come within `reach` of these, in no particular order. */
  near({ minX, minZ, maxX, maxZ }: PlanBounds, reach = 0): Item[] {
    const found = this.tree?.search(minX - reach, minZ - reach, maxX + reach, maxZ + reach) ?? [];
    return found.map((index) => this.items[index]);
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
