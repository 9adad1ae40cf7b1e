import { type Bounds, include, noBounds } from "../geometry/bounds.ts";
import { memoize } from "../util/memo.ts";
import type { PlacedBuilding } from "./placeBuilding.ts";

/** The bounds of a building's base and its collision boxes. */
export const boxBoundsOf = memoize(({ frame, boxes }: PlacedBuilding): Bounds => {
  const bounds = include(noBounds(), frame.at);
  for (const { minX, minZ, maxX, maxZ, at, size } of boxes) {
    include(bounds, [minX, at[1], minZ], [maxX, at[1] + size[1], maxZ]);
  }
  return bounds;
});

/** Empty for a building that has no fixings. */
export const fixingBoundsOf = memoize(
  ({ fixings }: PlacedBuilding): Bounds => fixings.reduce((bounds, { at }) => include(bounds, at), noBounds()),
);
