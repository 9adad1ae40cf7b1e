import { isFloor } from "../format/levelSource.ts";
import { sizeOf, unionOf } from "../geometry/bounds.ts";
import { touchingSets } from "../geometry/touching.ts";
import { suggestedScale } from "./choices.ts";
import { NO_CHOICES, objectsOf } from "./levelObjects.ts";
import type { LevelListing } from "./levelScene.ts";

/** Metres that one building is seldom wider than. */
const WIDEST_MODEL = 40;
const TOUCHING = 0.1;

/** Whether a file is a place, with ground or with buildings that stand apart, and not one thing to put in a place. */
export function looksLikeLevel(listing: LevelListing): boolean {
  const scale = suggestedScale(listing) ?? 1;
  const objects = objectsOf(listing, { ...NO_CHOICES, scale }).filter(({ role }) => role !== "ignored");
  if (objects.length === 0) return false;
  const [width, height, depth] = sizeOf(unionOf(objects.map(({ bounds }) => bounds)));
  const standing = objects.filter(({ role }) => !isFloor(role));
  const structures = touchingSets(standing, ({ bounds }) => bounds, TOUCHING);
  const holders = structures.filter((set) => set.some(({ role }) => role !== "prop")).length;
  const isWide =
    Math.max(width, depth) > Math.max(WIDEST_MODEL, 2 * height) && Math.min(width, depth) > WIDEST_MODEL / 2;
  return isWide || holders >= 3 || (standing.length < objects.length && standing.length >= 2);
}
