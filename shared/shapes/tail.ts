import { rollBetween } from "../geometry/hash.ts";
import type { Solid } from "../geometry/solid.ts";
import { polylineLength, type Vec3 } from "../geometry/vector.ts";
import { times } from "../util/times.ts";
import { drape } from "./drape.ts";
import { floorUnder, heightOf, sliceFloor, type Tread, treadLength } from "./floor.ts";
import { isClear, type Surroundings, straightFloor, strayingPath, supportsToTry } from "./surroundings.ts";

export const LEAST_TAIL = 2.5;
/** A tail slides off any ledge that ends within this many metres of its fixing. */
export const SLIDE = 3;
const TRAIL_STEPS = 6;

/** Where the tail comes to rest: the lowest level that starts within sliding distance, as metres along the floor. */
function landing(floor: readonly Tread[]): { from: number; to: number } {
  let [along, lowest] = [0, Number.POSITIVE_INFINITY];
  let found = { from: 0, to: 0 };
  for (const [i, tread] of floor.entries()) {
    const to = along + treadLength(tread);
    const continues = found.to === along && i > 0 && Math.abs(tread.start[1] - floor[i - 1].end[1]) < 1e-6;
    if (along <= SLIDE && heightOf(tread) < lowest - 1e-3) [found, lowest] = [{ from: along, to }, heightOf(tread)];
    else if (continues) found.to = to;
    along = to;
  }
  return found;
}

/** In metres. */
interface Fall {
  /** How far out it lands, and how far it then trails. */
  swing: number;
  trail: number;
  lift: number;
  /** The largest part of `swing` that can hang without touching anything. */
  freeSwing: number;
}

function hang(around: Surroundings, supports: readonly Solid[], aside: number, fall: Fall): Vec3[] {
  const { curve, ground } = around;
  const floor = straightFloor(around, supports);
  const rest = landing(floor);
  // It stops short of the next wall, unless that would leave it too short.
  const wanted = Math.min(rest.from + fall.swing + fall.trail, rest.from + (rest.to - rest.from) * 0.9);
  let points: Vec3[] = [];
  for (const reach of [wanted, Math.min(curve.span, Math.max(wanted, LEAST_TAIL))]) {
    const bend = Math.min(rest.from + fall.swing, (rest.from + reach) / 2);
    const stations = times(TRAIL_STEPS, (i) => bend + ((reach - bend) * i) / (TRAIL_STEPS - 1));
    const stray = (along: number): number =>
      aside * Math.min(1, reach - bend) * (Math.max(0, along - bend) / (reach - bend)) ** 2;
    const under = aside
      ? floorUnder(strayingPath(curve, [0, ...stations], stray), supports, ground)
      : sliceFloor(floor, 0, reach);
    points = drape(under, { lift: fall.lift, swing: Math.min(fall.freeSwing, bend - rest.from), from: curve.a });
    if (polylineLength(points) >= Math.min(LEAST_TAIL, curve.span)) break;
  }
  return points;
}

/** The live piece of a parted cable: from the curve's first end, out toward the other and down to what is beneath. */
export function tailPoints(around: Surroundings, hash: number, lift: number): Vec3[] {
  const swing = rollBetween(hash, 0, 0.9, 1.7);
  const fall: Fall = { swing, trail: rollBetween(hash, 1, 0.9, 1.9), lift, freeSwing: swing };
  const curl = rollBetween(hash, 2, -0.55, 0.55);
  for (const supports of supportsToTry(around)) {
    for (const aside of [curl, -curl, 0]) {
      const points = hang(around, supports, aside, fall);
      if (isClear(around, points)) return points;
    }
  }
  return hang(around, around.beneath, 0, { ...fall, lift: Math.min(lift, 0.01), freeSwing: 0 });
}
