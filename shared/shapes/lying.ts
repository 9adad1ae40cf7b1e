import type { Catenary } from "../geometry/catenary.ts";
import { rollBetween } from "../geometry/hash.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { times } from "../util/times.ts";
import { drape } from "./drape.ts";
import { floorLength, floorUnder, reversedFloor, sliceFloor, type Tread, treadLength } from "./floor.ts";
import { isClear, MOST_STRAY, type Surroundings, straightFloor, strayingPath, supportsToTry } from "./surroundings.ts";

const STEP = 0.5;
const MOST_STEPS = 200;
const SWING = 0.5;

/** How much of the floor's start is a ledge that the cable's end would slide off. */
function ledgeLength(floor: readonly Tread[], most: number): number {
  let [along, found] = [0, 0];
  for (let i = 1; i < floor.length; i++) {
    along += treadLength(floor[i - 1]);
    if (along > most) break;
    if (floor[i].start[1] < floor[i - 1].end[1] - 0.3) found = along;
  }
  return found;
}

function withoutLedges(floor: readonly Tread[]): Tread[] {
  const length = floorLength(floor);
  const most = Math.min(1.5, 0.1 * length + 0.15);
  return sliceFloor(floor, ledgeLength(floor, most), length - ledgeLength(reversedFloor(floor), most));
}

/** The paths that a fallen cable might wander along, best first. Each gives the sideways offset at a distance. */
export function snakesOf(curve: Catenary, hash: number): { stations: number[]; strays: ((along: number) => number)[] } {
  const steps = Math.min(MOST_STEPS, Math.max(4, Math.round(curve.span / STEP + 1e-6)));
  const stations = times(steps + 1, (i) => (curve.span * i) / steps);
  const [long, short] = [rollBetween(hash, 0, 0.45, 0.7), rollBetween(hash, 1, 1, 1.35)];
  const [longPhase, shortPhase] = [rollBetween(hash, 2, 0, 7), rollBetween(hash, 3, 0, 7)];
  const size = MOST_STRAY * Math.min(1, curve.span / 5);
  const snake = (along: number): number =>
    size * (0.75 * Math.sin(along * long + longPhase) + 0.25 * Math.sin(along * short + shortPhase));
  // Beside a wall it can only snake away from the wall.
  const oneSided = (along: number): number => (size + snake(along)) / 2;
  const strays = [snake, oneSided, (along: number) => -oneSided(along), (along: number) => snake(along) / 4];
  return { stations, strays };
}

/** A fallen cable, in loose curves on whatever is under where it ran. */
export function lyingPoints(around: Surroundings, hash: number, lift: number): Vec3[] {
  const { curve, ground } = around;
  const { stations, strays } = snakesOf(curve, hash);
  for (const supports of supportsToTry(around)) {
    const straight = straightFloor(around, supports);
    // Hanging stretches do not rest, so together they may take only a small share of the length.
    const edges = straight.filter((tread, i) => i > 0 && tread.start[1] !== straight[i - 1].end[1]).length;
    const swing = Math.min(SWING, (0.15 * curve.span) / Math.max(1, edges));
    for (const stray of [...strays, undefined]) {
      const floor = stray ? floorUnder(strayingPath(curve, stations, stray), supports, ground) : straight;
      const points = drape(withoutLedges(floor), { lift, swing });
      if (isClear(around, points)) return points;
    }
  }
  return drape(withoutLedges(straightFloor(around, around.beneath)), { lift: Math.min(lift, 0.01), swing: 0 });
}
