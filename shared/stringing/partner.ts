import { roll } from "../geometry/hash.ts";
import { length2, planDistance, type Vec3 } from "../geometry/vector.ts";
import type { Fixing } from "../layout/placeBuilding.ts";
import { comesFirst } from "./cable.ts";
import { LEAST_PLAN_LENGTH, SLACK } from "./checks.ts";
import { BEHIND, type Face } from "./faces.ts";

/** Where a fixing would like its cable to end, measured from the fixing. */
export interface Aim {
  x: number;
  z: number;
}

const WALL_REACH = [4, 14] as const;
const POLE_REACH = [4, 15] as const;
/** How far to the side of straight ahead an aim may stray, for each metre out. */
const STRAY = 0.45;
/** Keeps every weight in play even when a fixing is exactly on the aim. */
const NEAR_ENOUGH = 4;
/** A metre of height counts for less than a metre in plan: eaves are seldom level with each other. */
const HEIGHT_WEIGHT = 0.25;
/** Costs are compared in steps, so that rounding far from the origin cannot reorder equal ones. */
const COST_STEPS = 4096;

/** Out from the wall and a little to one side, or any way at all from the top of a part. */
export function aimOf(fixing: Fixing, hash: number): Aim {
  const range = fixing.owner.kind === "pole" ? POLE_REACH : WALL_REACH;
  const reach = range[0] + (range[1] - range[0]) * roll(hash, 0);
  const aside = 2 * roll(hash, 1) - 1;
  const x = fixing.facing[0];
  const z = fixing.facing[2];
  if (x !== 0 || z !== 0) return { x: (x + z * aside * STRAY) * reach, z: (z - x * aside * STRAY) * reach };
  const ahead = 2 * roll(hash, 2) - 1;
  const size = length2(aside, ahead) || 1;
  return { x: (aside / size) * reach, z: (ahead / size) * reach };
}

/** The cost of ending a cable on a face: spans favour wall tops, and drops favour service points. */
function reluctance(fromPole: boolean, face: Face): number {
  if (fromPole) return face.kind === "service" ? 1 : 12;
  return face.kind === "service" ? 6 : 1;
}

/** What `findPartner` makes of a fixing on `face` that misses the aim by this much. A smaller miss never costs more. */
export function leastCostOf(seeker: Fixing, face: Face, missX: number, dy: number, missZ: number): number {
  const weight = reluctance(seeker.owner.kind === "pole", face) * COST_STEPS;
  return Math.floor((missX * missX + missZ * missZ + HEIGHT_WEIGHT * dy * dy + NEAR_ENOUGH) * weight);
}

export const isTooNear = (dx: number, dz: number): boolean => dx * dx + dz * dz < LEAST_PLAN_LENGTH ** 2 - SLACK;

export const isOutOfReach = (dx: number, dy: number, dz: number, longest: number): boolean =>
  dx * dx + dz * dz + dy * dy > longest ** 2 + SLACK;

/** `Math.max(0, value)` without a branch, since the processor would mispredict that branch half of the time here. */
const positive = (value: number): number => (value + Math.abs(value)) * 0.5;

function squaredGap(face: Face, x: number, z: number): number {
  const dx = positive(face.minX - x) + positive(x - face.maxX);
  const dz = positive(face.minZ - z) + positive(z - face.maxZ);
  return dx * dx + dz * dz;
}

/** In plan. A shorter cable on a real surface would only cut a corner. */
const SHORTEST_ON_SURFACE = 2;
/** The sine of the least angle at which a cable leaves a real wall. */
const LEAST_LEAVING = 0.25;

/** The same whether the two are on one structure or on two, so that how a level is grouped does not matter. */
export function crossesOpenAir(p: Fixing, q: Fixing): boolean {
  const plan = planDistance(p.at, q.at);
  const leaves = ({ at, facing, local }: Fixing, to: Vec3): boolean =>
    !local.isMounted ||
    (facing[0] === 0 && facing[2] === 0) ||
    (to[0] - at[0]) * facing[0] + (to[2] - at[2]) * facing[2] >= LEAST_LEAVING * plan;
  // Two points on top of one thing have only its roof between them.
  const isOverItself = p.owner === q.owner && [p, q].some(({ facing }) => facing[0] === 0 && facing[2] === 0);
  return plan >= SHORTEST_ON_SURFACE && !isOverItself && leaves(p, q.at) && leaves(q, p.at);
}

/** A lower bound on each face's cost in the current search. */
const bounds: number[] = [];

/** Fills in `bounds` for an aim at (x, z), and gives the index of the lowest. */
function likeliestFace(faces: readonly Face[], fromPole: boolean, x: number, z: number): number {
  let likeliest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let i = 0; i < faces.length; i++) {
    const bound = (squaredGap(faces[i], x, z) + NEAR_ENOUGH) * reluctance(fromPole, faces[i]) * COST_STEPS;
    bounds[i] = bound;
    if (bound >= least) continue;
    likeliest = i;
    least = bound;
  }
  return likeliest;
}

/** The fixing nearest to the aim, among those in reach that face the seeker and that it faces. */
export function findPartner(
  seeker: Fixing,
  aim: Aim,
  faces: readonly Face[],
  tried: readonly Fixing[],
  longest: number,
): Fixing | undefined {
  // Destructuring an array runs its iterator, which shows in a loop as hot as this.
  const { 0: x, 1: y, 2: z } = seeker.at;
  const { 0: outX, 2: outZ } = seeker.facing;
  const fromPole = seeker.owner.kind === "pole";
  let best: Fixing | undefined;
  let leastCost = Number.POSITIVE_INFINITY;
  // Starting at the likeliest face lets most of the others be ruled out by their bounds.
  const first = likeliestFace(faces, fromPole, x + aim.x, z + aim.z);
  for (let n = 0; n < faces.length; n++) {
    const i = first + n < faces.length ? first + n : first + n - faces.length;
    if (bounds[i] > leastCost + 2) continue;
    const { fixings, facing, isMounted } = faces[i];
    const weight = reluctance(fromPole, faces[i]) * COST_STEPS;
    for (let j = 0; j < fixings.length; j++) {
      const other = fixings[j];
      const dx = other.at[0] - x;
      const dy = other.at[1] - y;
      const dz = other.at[2] - z;
      const missX = dx - aim.x;
      const missZ = dz - aim.z;
      const cost = Math.floor((missX * missX + missZ * missZ + HEIGHT_WEIGHT * dy * dy + NEAR_ENOUGH) * weight);
      if (cost > leastCost || (cost === leastCost && best && comesFirst(best, other))) continue;
      const plan = dx * dx + dz * dz;
      if (plan < LEAST_PLAN_LENGTH ** 2 - SLACK || plan + dy * dy > longest ** 2 + SLACK) continue;
      if (dx * outX + dz * outZ < -BEHIND || dx * facing[0] + dz * facing[2] > BEHIND) continue;
      if ((isMounted || seeker.local.isMounted) && !crossesOpenAir(seeker, other)) continue;
      if (tried.length > 0 && tried.includes(other)) continue;
      best = other;
      leastCost = cost;
    }
  }
  return best;
}
