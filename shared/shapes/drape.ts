import { clamp, distance, type Vec3 } from "../geometry/vector.ts";
import { times } from "../util/times.ts";
import { floorLength, floorPoint, reversedFloor, sliceFloor, type Tread } from "./floor.ts";

export interface DrapeOptions {
  /** How far the centre line rests above the floor. */
  lift: number;
  /** The most that a hanging stretch swings out before it lands; 0 drops it straight down. */
  swing: number;
  /** The fixing that it hangs from, above the floor's start. */
  from?: Vec3;
}

/** Splits a floor wherever its height jumps. */
function runsOf(floor: readonly Tread[]): Tread[][] {
  const runs: Tread[][] = [];
  floor.forEach((tread, i) => {
    if (i > 0 && Math.abs(tread.start[1] - floor[i - 1].end[1]) < 1e-6) runs[runs.length - 1].push(tread);
    else runs.push([tread]);
  });
  return runs;
}

/** The catenary of a cable that hangs `drop` metres and meets the run tangentially, `reach` metres along it. */
function foot(run: readonly Tread[], drop: number, reach: number): Vec3[] {
  const steepness = Math.min(3.4, Math.asinh((2.5 * drop) / reach));
  const segments = clamp(Math.ceil(3 + 1.5 * drop - 1e-6), 3, 14);
  const fullRise = Math.cosh(steepness) - 1;
  return times(segments - 1, (i) => {
    const share = (i + 1) / segments;
    const point = floorPoint(run, reach * share);
    point[1] += (drop * (Math.cosh(steepness * (1 - share)) - 1)) / fullRise;
    return point;
  });
}

function addLifted(points: Vec3[], { 0: x, 1: y, 2: z }: Vec3, lift: number): void {
  const point: Vec3 = [x, y + lift, z];
  if (points.length === 0 || distance(point, points[points.length - 1]) > 1e-6) points.push(point);
}

/** Lays a cable along a floor, hanging it from each edge down to what is below. */
export function drape(floor: readonly Tread[], { lift, swing, from }: DrapeOptions): Vec3[] {
  const runs = runsOf(floor);
  const points: Vec3[] = from ? [from] : [];
  for (let i = 0; i < runs.length; i++) {
    const run = runs[i];
    const length = floorLength(run);
    const before = i > 0 ? runs[i - 1].at(-1)?.end[1] : from && from[1] - lift;
    const after = runs[i + 1]?.[0].start[1];
    const dropIn = Math.max(0, (before ?? Number.NEGATIVE_INFINITY) - run[0].start[1]);
    const dropOut = Math.max(0, (after ?? Number.NEGATIVE_INFINITY) - run[run.length - 1].end[1]);
    const room = dropIn > 0 && dropOut > 0 ? length / 2 : length;
    const reachFor = (drop: number): number => (drop > 1e-3 ? Math.min(swing, room, 0.3 + drop / 4) : 0);
    const reachIn = reachFor(dropIn);
    const reachOut = reachFor(dropOut);

    if (reachIn > 0) for (const point of foot(run, dropIn, reachIn)) addLifted(points, point, lift);
    addLifted(points, floorPoint(run, reachIn), lift);
    for (const { end } of sliceFloor(run, reachIn, length - reachOut)) addLifted(points, end, lift);
    if (reachOut > 0) {
      for (const point of foot(reversedFloor(run), dropOut, reachOut).reverse()) addLifted(points, point, lift);
    }
  }
  return points;
}
