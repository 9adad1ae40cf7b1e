import { type PlanBounds, PlanIndex } from "../geometry/planIndex.ts";
import type { Layout } from "./layout.ts";

/** Tells whether anything changed within `reach` of some bounds. */
export type Changes = (bounds: PlanBounds, reach: number) => boolean;

const EVERYTHING: Changes = () => true;
const MOST_WITHOUT_INDEX = 8;

/** Where two layouts differ. Buildings that did not change are the same objects in both. */
export function changesBetween(before: Layout | undefined, after: Layout): Changes {
  if (before === after) return () => false;
  if (before?.streets !== after.streets || before.ground !== after.ground) return EVERYTHING;
  const old = new Set(before.buildings);
  const changed = [...after.buildings.filter((building) => !old.delete(building)), ...old];
  if (changed.length > MOST_WITHOUT_INDEX) {
    const index = new PlanIndex(changed);
    return (bounds, reach) => index.near(bounds, reach).length > 0;
  }
  return ({ minX, maxX, minZ, maxZ }, reach) =>
    changed.some(
      (it) => it.minX <= maxX + reach && it.maxX >= minX - reach && it.minZ <= maxZ + reach && it.maxZ >= minZ - reach,
    );
}
