// Where buildings are heaped on each other, every fixing is in reach of every other. This finds the same partner sooner.

import type { PlanBounds } from "../geometry/planIndex.ts";
import { type Grouping, rangeOf, SearchTree } from "../geometry/searchTree.ts";
import type { Fixing } from "../layout/placeBuilding.ts";
import { comesFirst } from "./cable.ts";
import { BEHIND, type Face } from "./faces.ts";
import { type Aim, findPartner, isOutOfReach, isTooNear, leastCostOf } from "./partner.ts";

/** One fixing as a face of its own, so that `findPartner` can judge it. */
interface Candidate extends Face {
  whole: Face;
}

/** The least and the most of its fixings' places and facings, as plain numbers for a hot loop. */
interface Huddle extends PlanBounds {
  minY: number;
  maxY: number;
  minFacingX: number;
  maxFacingX: number;
  minFacingZ: number;
  maxFacingZ: number;
  /** A face of the kind that a pole favours, and of the kind that a wall does, as far as it has them. */
  forPole: Face;
  forWall: Face;
  first: Fixing;
}

export const MOST_BUILDINGS_A_SQUARE = 24;

/** How many metres apart two fixings count as, for each unit between their facings, and for being of two kinds. */
const APART = { facing: 1.5, kind: 32 } as const;
/** Metres. More than rounding can add. */
const SPARE = 1e-6;

const GROUPING: Grouping<Candidate, Huddle> = {
  axes: [
    ({ minX }) => minX,
    ({ minZ }) => minZ,
    ({ fixings }) => fixings[0].at[1] / 2,
    ({ facing }) => facing[0] * APART.facing,
    ({ facing }) => facing[2] * APART.facing,
    ({ kind }) => (kind === "service" ? APART.kind : 0),
  ],
  summarise(faces) {
    const fixings = faces.map((face) => face.fixings[0]);
    const [[minX, maxX], [minY, maxY], [minZ, maxZ]] = [0, 1, 2].map((axis) => rangeOf(fixings, ({ at }) => at[axis]));
    const [minFacingX, maxFacingX] = rangeOf(faces, ({ facing }) => facing[0]);
    const [minFacingZ, maxFacingZ] = rangeOf(faces, ({ facing }) => facing[2]);
    const forPole = faces.find(({ kind }) => kind === "service") ?? faces[0];
    const forWall = faces.find(({ kind }) => kind !== "service") ?? faces[0];
    const first = fixings.reduce((p, q) => (comesFirst(p, q) ? p : q));
    return {
      minX,
      maxX,
      minY,
      maxY,
      minZ,
      maxZ,
      minFacingX,
      maxFacingX,
      minFacingZ,
      maxFacingZ,
      forPole,
      forWall,
      first,
    };
  },
};

/** Of the values from `least` to `most`, the one nearest to zero. */
const nearest = (least: number, most: number): number => Math.max(least, Math.min(most, 0));

const leastProduct = (p0: number, p1: number, q0: number, q1: number): number =>
  Math.min(p0 * (p0 > 0 ? q0 : q1), p1 * (p1 > 0 ? q0 : q1));

/** No fixing of a huddle costs the seeker less. Infinity if none of them could be its partner for `most` or less. */
function boundFor(seeker: Fixing, aim: Aim, huddle: Huddle, most: number, longest: number): number {
  const { at, facing } = seeker;
  const x0 = huddle.minX - at[0];
  const x1 = huddle.maxX - at[0];
  const z0 = huddle.minZ - at[2];
  const z1 = huddle.maxZ - at[2];
  const dy = nearest(huddle.minY - at[1], huddle.maxY - at[1]);
  const face = seeker.owner.kind === "pole" ? huddle.forPole : huddle.forWall;
  const bound = leastCostOf(seeker, face, nearest(x0 - aim.x, x1 - aim.x), dy, nearest(z0 - aim.z, z1 - aim.z));
  const isRuledOut =
    bound > most ||
    facing[0] * (facing[0] > 0 ? x1 : x0) + facing[2] * (facing[2] > 0 ? z1 : z0) < -BEHIND - SPARE ||
    leastProduct(x0, x1, huddle.minFacingX, huddle.maxFacingX) +
      leastProduct(z0, z1, huddle.minFacingZ, huddle.maxFacingZ) >
      BEHIND + SPARE ||
    isTooNear(Math.max(-x0, x1), Math.max(-z0, z1)) ||
    isOutOfReach(nearest(x0, x1), dy, nearest(z0, z1), longest);
  return isRuledOut ? Number.POSITIVE_INFINITY : bound;
}

/** Every fixing that a cable could end on. */
export class CrowdedFixings {
  private readonly tree: SearchTree<Candidate, Huddle> | undefined;

  constructor(faces: readonly Face[]) {
    const candidates = faces.flatMap((whole) =>
      whole.fixings.map((fixing): Candidate => {
        const [x, , z] = fixing.at;
        const { owner, kind, facing, isMounted } = whole;
        return { owner, kind, facing, isMounted, fixings: [fixing], minX: x, minZ: z, maxX: x, maxZ: z, whole };
      }),
    );
    this.tree = candidates.length > 0 ? new SearchTree(candidates, GROUPING) : undefined;
  }

  /** What `findPartner` would give a seeker on the face `own`, among all the faces. */
  findPartner(seeker: Fixing, own: Face, aim: Aim, tried: readonly Fixing[], longest: number): Fixing | undefined {
    let best: Fixing | undefined;
    let leastCost = Number.POSITIVE_INFINITY;
    const beats = (cost: number, fixing: Fixing): boolean =>
      !best || cost < leastCost || (cost === leastCost && comesFirst(fixing, best));
    this.tree?.search({
      boundOf: (huddle) => boundFor(seeker, aim, huddle, leastCost, longest),
      isWorthwhile: (bound, { first }) => beats(bound, first),
      visit(faces) {
        for (const face of faces) {
          if (face.owner === own.owner && (face.whole === own || !face.isMounted)) continue;
          const other = face.fixings[0];
          const dy = other.at[1] - seeker.at[1];
          const cost = leastCostOf(
            seeker,
            face,
            face.minX - seeker.at[0] - aim.x,
            dy,
            face.minZ - seeker.at[2] - aim.z,
          );
          if (!beats(cost, other) || !findPartner(seeker, aim, [face], tried, longest)) continue;
          best = other;
          leastCost = cost;
        }
      },
    });
    return best;
  }
}
