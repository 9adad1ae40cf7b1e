// Where buildings are heaped on each other, every cable is near every box. This finds one that it enters sooner.

import { directionToLocal, toLocal, toWorld } from "../geometry/frame.ts";
import { type Grouping, rangeOf, SearchTree } from "../geometry/searchTree.ts";
import { makeSolid, planBoundsOf, type Solid } from "../geometry/solid.ts";
import type { Layout } from "../layout/layout.ts";
import type { Box } from "../layout/placeBuilding.ts";
import { memoize } from "../util/memo.ts";
import { crowdTest } from "./squares.ts";

const MOST_BOXES_A_SQUARE = 256;
/** Metres. More than rounding can add, and less than the depth at which a cable only touches. */
const SPARE = 1e-6;

/** A box round them all. It is turned as the first is, so that it fits a heap of like ones tightly. */
function casingOf(boxes: readonly Box[]): Solid {
  const [frame] = boxes;
  const outlines = boxes.map((box) => {
    const [cos, , sin] = directionToLocal(frame, [box.cos, 0, -box.sin]);
    return planBoundsOf({ at: toLocal(frame, box.at), yaw: 0, cos, sin }, box.size);
  });
  const [minX, minZ] = (["minX", "minZ"] as const).map((key) => rangeOf(outlines, (it) => it[key])[0] - SPARE);
  const [maxX, maxZ] = (["maxX", "maxZ"] as const).map((key) => rangeOf(outlines, (it) => it[key])[1] + SPARE);
  const base = rangeOf(boxes, ({ at }) => at[1])[0];
  const top = rangeOf(boxes, ({ at, size }) => at[1] + size[1])[1] + SPARE;
  const at = toWorld(frame, [(minX + maxX) / 2, 0, (minZ + maxZ) / 2]);
  at[1] = base;
  const { yaw, cos, sin } = frame;
  return makeSolid({ at, yaw, cos, sin }, [maxX - minX, top - base, maxZ - minZ]);
}

const GROUPING: Grouping<Box, Solid> = {
  axes: [
    ({ minX }) => minX,
    ({ maxX }) => maxX,
    ({ minZ }) => minZ,
    ({ maxZ }) => maxZ,
    ({ at, size }) => at[1] + size[1],
    ({ cos, sin, size }) => 2 * cos * sin * Math.min(size[0], size[2]),
  ],
  summarise: casingOf,
};

export const hasCrowdedBoxes = memoize(({ boxes }: Layout) => crowdTest(boxes, MOST_BOXES_A_SQUARE));

export const boxTreeOf = memoize(({ boxes }: Layout) => new SearchTree(boxes.items, GROUPING));
