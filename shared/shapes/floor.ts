import { boundsOfPoint, type PlanBounds } from "../geometry/planIndex.ts";
import { clipToFootprint, creases, type Solid, TOUCH, topAt } from "../geometry/solid.ts";
import { lerp, mix, planDistance, type Vec3 } from "../geometry/vector.ts";
import { type Ground, groundBends } from "../layout/ground.ts";

/** A stretch of whatever lies beneath a cable, straight in plan and in height. */
export interface Tread {
  start: Vec3;
  end: Vec3;
}

/** Metres. Less than the least that a cable is lifted by. */
export const GROUND_TOLERANCE = 0.004;

export const treadLength = ({ start, end }: Tread): number => planDistance(start, end);

export function boundsOfPath(path: readonly Vec3[]): PlanBounds {
  const bounds = boundsOfPoint(path[0]);
  for (const { 0: x, 2: z } of path) {
    bounds.minX = Math.min(bounds.minX, x);
    bounds.maxX = Math.max(bounds.maxX, x);
    bounds.minZ = Math.min(bounds.minZ, z);
    bounds.maxZ = Math.max(bounds.maxZ, z);
  }
  return bounds;
}

/** A support, and the shares of a leg between which the leg is over it. */
interface Cover {
  solid: Solid;
  over: [number, number];
}

function coversOf(a: Vec3, b: Vec3, supports: readonly Solid[]): Cover[] {
  const covers: Cover[] = [];
  for (const solid of supports) {
    // A little wider than the box that a cable must stay out of, so that rounding never decides.
    const over = clipToFootprint(solid, a, b, TOUCH / 2);
    if (over) covers.push({ solid, over });
  }
  return covers;
}

function onGround(a: Vec3, b: Vec3, t: number, ground: Ground): Vec3 {
  const point = mix(a, b, t);
  point[1] = ground(point[0], point[2]);
  return point;
}

function addTreadsUnderLeg(floor: Tread[], a: Vec3, b: Vec3, supports: readonly Solid[], ground: Ground): void {
  const covers = coversOf(a, b, supports);
  const cuts = groundBends(ground, a, b, GROUND_TOLERANCE);
  for (const { solid, over } of covers) cuts.push(...creases(solid, a, b, over[0], over[1]));
  if (covers.length > 0) cuts.sort((p, q) => p - q);
  let last: Tread | undefined;
  for (let i = 1; i < cuts.length; i++) {
    const middle = (cuts[i - 1] + cuts[i]) / 2;
    if (cuts[i] - cuts[i - 1] < 1e-9) continue;
    const start = onGround(a, b, cuts[i - 1], ground);
    const end = onGround(a, b, cuts[i], ground);
    for (const { solid, over } of covers) {
      if (middle < over[0] || middle > over[1]) continue;
      start[1] = Math.max(start[1], topAt(solid, start));
      end[1] = Math.max(end[1], topAt(solid, end));
    }
    if (last && last.start[1] === last.end[1] && last.end[1] === start[1] && start[1] === end[1]) {
      last.end = end;
      continue;
    }
    last = { start, end };
    floor.push(last);
  }
}

/** The top of the highest support, or the ground, all along a path in plan. */
export function floorUnder(path: readonly Vec3[], supports: readonly Solid[], ground: Ground): Tread[] {
  const floor: Tread[] = [];
  for (let i = 1; i < path.length; i++) addTreadsUnderLeg(floor, path[i - 1], path[i], supports, ground);
  return floor;
}

/** The part of a floor from `from` to `to` metres along it, in plan. */
export function sliceFloor(floor: readonly Tread[], from: number, to: number): Tread[] {
  const part: Tread[] = [];
  let walked = 0;
  for (const tread of floor) {
    const { start, end } = tread;
    const length = treadLength(tread);
    const first = Math.max(0, (from - walked) / length);
    const last = Math.min(1, (to - walked) / length);
    walked += length;
    if (first === 0 && last === 1) part.push(tread);
    else if (last - first > 1e-9) part.push({ start: mix(start, end, first), end: mix(start, end, last) });
  }
  return part;
}

export const reversedFloor = (floor: readonly Tread[]): Tread[] =>
  floor.map(({ start, end }) => ({ start: end, end: start })).reverse();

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
