import { boundsOfPoint, type PlanBounds } from "../geometry/planIndex.ts";
import { clipToFootprint, creases, type Solid, TOUCH, topAt } from "../geometry/solid.ts";
import { lerp, mix, planDistance, type Vec3 } from "../geometry/vector.ts";
import { type Ground, groundBends } from "../level/ground.ts";

/** A stretch of whatever lies beneath a cable, straight in plan and in height. */
export interface Tread {
  start: Vec3;
  end: Vec3;
  /** Undefined on the ground. */
  support: Solid | undefined;
}

/** Metres. Less than the least that a cable is lifted by. */
export const GROUND_TOLERANCE = 0.004;

export const treadLength = ({ start, end }: Tread): number => planDistance(start, end);

export function boundsOfPath(path: readonly Vec3[]): PlanBounds {
  const bounds = boundsOfPoint(path[0]);
  for (const [x, , z] of path) {
    bounds.minX = Math.min(bounds.minX, x);
    bounds.maxX = Math.max(bounds.maxX, x);
    bounds.minZ = Math.min(bounds.minZ, z);
    bounds.maxZ = Math.max(bounds.maxZ, z);
  }
  return bounds;
}

function treadsUnderLeg(a: Vec3, b: Vec3, supports: readonly Solid[], ground: Ground): Tread[] {
  const covers = supports.flatMap((solid) => {
    // A little wider than the box that a cable must stay out of, so that rounding never decides.
    const over = clipToFootprint(solid, a, b, TOUCH / 2);
    return over ? [{ solid, over }] : [];
  });
  const cuts = [
    ...groundBends(ground, a, b, GROUND_TOLERANCE),
    ...covers.flatMap(({ solid, over }) => creases(solid, a, b, over[0], over[1])),
  ].sort((p, q) => p - q);
  const treads: Tread[] = [];
  for (let i = 1; i < cuts.length; i++) {
    const middle = (cuts[i - 1] + cuts[i]) / 2;
    if (cuts[i] - cuts[i - 1] < 1e-9) continue;
    const [start, end] = [mix(a, b, cuts[i - 1]), mix(a, b, cuts[i])];
    start[1] = ground(start[0], start[2]);
    end[1] = ground(end[0], end[2]);
    let support: Solid | undefined;
    for (const { solid, over } of covers) {
      if (middle < over[0] || middle > over[1]) continue;
      const [atStart, atEnd] = [topAt(solid, start), topAt(solid, end)];
      if (atStart + atEnd > start[1] + end[1]) support = solid;
      start[1] = Math.max(start[1], atStart);
      end[1] = Math.max(end[1], atEnd);
    }
    const last = treads.at(-1);
    const isLevelWithLast = last && last.start[1] === last.end[1] && last.end[1] === start[1] && start[1] === end[1];
    if (isLevelWithLast) last.end = end;
    else treads.push({ start, end, support });
  }
  return treads;
}

/** The top of the highest support, or the ground, all along a path in plan. */
export function floorUnder(path: readonly Vec3[], supports: readonly Solid[], ground: Ground): Tread[] {
  return path.slice(1).flatMap((b, i) => treadsUnderLeg(path[i], b, supports, ground));
}

/** The part of a floor from `from` to `to` metres along it, in plan. */
export function sliceFloor(floor: readonly Tread[], from: number, to: number): Tread[] {
  let walked = 0;
  return floor.flatMap((tread) => {
    const length = treadLength(tread);
    const [first, last] = [Math.max(0, (from - walked) / length), Math.min(1, (to - walked) / length)];
    walked += length;
    if (!(last - first > 1e-9)) return [];
    return [{ ...tread, start: mix(tread.start, tread.end, first), end: mix(tread.start, tread.end, last) }];
  });
}

/** The point of the floor that is `along` metres from its start, in plan. */
export function floorPoint(floor: readonly Tread[], along: number): Vec3 {
  let left = along;
  for (const tread of floor) {
    const length = treadLength(tread);
    if (left <= length) return mix(tread.start, tread.end, length > 0 ? left / length : 0);
    left -= length;
  }
  return [...floor[floor.length - 1].end];
}

export const floorLength = (floor: readonly Tread[]): number =>
  floor.reduce((sum, tread) => sum + treadLength(tread), 0);

export const heightOf = ({ start, end }: Tread): number => lerp(start[1], end[1], 0.5);
