import { sameValue } from "../format/patchText.ts";
import { type PlanBounds, PlanIndex } from "../geometry/planIndex.ts";
import { differences } from "../util/differences.ts";
import type { Ground } from "./ground.ts";
import type { Layout } from "./layout.ts";

const FAR = Number.POSITIVE_INFINITY;
const EVERYWHERE: PlanBounds = { minX: -FAR, minZ: -FAR, maxX: FAR, maxZ: FAR };
const MOST_WITHOUT_INDEX = 8;

/** A level's floor is made of buildings, so its changes are theirs. */
const isSameGround = (p: Ground, q: Ground): boolean => (p.level ? p.level.under === q.level?.under : p === q);

/** The places where two layouts differ. Buildings and streets that did not change are the same objects in both. */
export function changesBetween(before: Layout | undefined, after: Layout): PlanBounds[] {
  if (!before || !isSameGround(before.ground, after.ground) || !sameValue(before.rules, after.rules))
    return [EVERYWHERE];
  const buildings = differences(before.buildings, after.buildings);
  const legs = differences(before.streets.items, after.streets.items);
  return [...buildings.removed, ...buildings.added, ...legs.removed, ...legs.added];
}

/** Tells whether any of the places is within `reach` of some bounds. */
export function nearAnyOf(places: readonly PlanBounds[], reach: number): (bounds: PlanBounds) => boolean {
  if (places.includes(EVERYWHERE)) return () => true;
  if (places.length > MOST_WITHOUT_INDEX) {
    const index = new PlanIndex(places);
    return (bounds) => index.near(bounds, reach).length > 0;
  }
  return ({ minX, maxX, minZ, maxZ }) =>
    places.some(
      (it) => it.minX <= maxX + reach && it.maxX >= minX - reach && it.minZ <= maxZ + reach && it.maxZ >= minZ - reach,
    );
}
