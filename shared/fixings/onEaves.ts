import { add, addScaled, type Vec3 } from "../geometry/vector.ts";
import type { Box } from "../layout/placeBuilding.ts";
import type { Hit, Obstacles } from "../obstacles/obstacles.ts";

/** Metres that a bracket on low eaves stands out and up. Together they stay under half a metre. */
export const RISER = { out: 0.1, up: 0.48 };
/** Metres: the widest overhang, and the steps in which its edge is looked for. */
const [OVERHANG, STEP] = [1, 0.04];
/** Metres above and below the top of a wall within which its eaves are. */
const NEAR_TOP = 0.7;
/** Metres behind a wall at which there must be a roof, and before it where there must be room. */
const [DEEP, ROOM] = [1.2, 1.4];
const SKY = 30;
/** Metres. A cable may end 3 m up, and needs a little more to sag in. */
const LEAST_HEIGHT = 3.08;

/**
 * The edge of the roof over a place near the top of a wall, if a bracket that rises from there lifts a cable over
 * people's heads. The walls of a house of one storey are too low to.
 */
export function eavesOver(obstacles: Obstacles<Box>, onWall: Vec3, out: Vec3): Hit<Box> | undefined {
  const topAt = (away: number): Hit<Box> | undefined => {
    const over = addScaled(onWall, out, away);
    return obstacles.cast(add(over, [0, SKY, 0]), add(over, [0, -NEAR_TOP, 0]));
  };
  const floor = obstacles.beneath(addScaled(onWall, out, ROOM));
  if (!floor || floor.distance + NEAR_TOP + RISER.up < LEAST_HEIGHT || topAt(ROOM) || !topAt(-DEEP)) return undefined;
  for (let away = OVERHANG; away > -2 * STEP; away -= STEP) {
    const top = topAt(away);
    if (!top) continue;
    const under = add(top.at, [0, -0.01, 0]);
    const edge = obstacles.cast(addScaled(under, out, ROOM), addScaled(under, out, -STEP)) ?? top;
    const isFit = edge.at[1] < onWall[1] + NEAR_TOP && edge.at[1] + RISER.up - floor.at[1] >= LEAST_HEIGHT;
    return isFit && !edge.isBare ? edge : undefined;
  }
  return undefined;
}
