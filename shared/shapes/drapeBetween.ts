import { LIMITS } from "../format/limits.ts";
import { heightAt, solveCatenary } from "../geometry/catenary.ts";
import { rollBetween } from "../geometry/hash.ts";
import { trimmed } from "../geometry/polyline.ts";
import type { Vec2, Vec3 } from "../geometry/vector.ts";
import { clamp } from "../geometry/vector.ts";
import type { Obstacles } from "../obstacles/obstacles.ts";
import { times } from "../util/times.ts";
import { NOTHING, profileUnder } from "./profile.ts";
import { rounded } from "./rounded.ts";
import { hangFrom, pointsOn, settled } from "./settle.ts";
import { strayingPath } from "./surroundings.ts";

export interface Draping {
  hash: number;
  /** How far its middle rests above the floor. */
  lift: number;
  /** Metres that it strays to either side. */
  slack: number;
  /** Metres to the left of the others in its bundle. */
  aside: number;
}

const STEP = 0.2;
const MOST_STEPS = 400;
/** Metres along each leg that a corner is rounded over. */
const BEND = 0.3;
/** Metres in plan. Under this it only drops. */
const UPRIGHT = 0.1;

/**
 * The lines that it may fall from, the low ones first, so that it stays under a roof and still gets over a crate: metres
 * above the chord, and how steeply the line leaves each end. The chord itself serves an end that is just under an eave.
 */
const HEADROOMS: Vec2[] = [
  [0.4, 4],
  [0, 0],
  [1.5, 8],
  [4, 30],
  [30, 200],
];

/** Metres to the left that it may go, to get round a buttress or out from under a sill. */
const BOWS = [0.35, -0.35, 0.9, -0.9, 1.8, -1.8];

/** How far aside it might be at some metres along: the ways that stay near its chord, and those that bow out. */
function straysOf(span: number, { hash, slack, aside }: Draping): ((along: number) => number)[][] {
  const [long, short] = [rollBetween(hash, 0, 1.1, 1.6), rollBetween(hash, 1, 2.3, 3.1)];
  const [longPhase, shortPhase] = [rollBetween(hash, 2, 0, 7), rollBetween(hash, 3, 0, 7)];
  const size = slack * Math.min(1, span / 4);
  const wave = (along: number): number =>
    size * (0.72 * Math.sin(along * long + longPhase) + 0.28 * Math.sin(along * short + shortPhase));
  const apart = (along: number): number => aside * (1 + 0.7 * Math.sin(along * long + 40 * aside));
  const snake = (along: number): number => wave(along) + apart(along);
  // Beside a wall it can only snake away from the wall.
  const oneSided = (along: number): number => (size + 2 * Math.abs(aside) + snake(along)) / 2;
  const eased =
    (metres: number) =>
    (along: number): number =>
      Math.sin((Math.PI / 2) * clamp(Math.min(along, span - along) / metres, 0, 1));
  const [gently, sharply] = [eased(1.2), eased(STEP)];
  const near = [
    snake,
    oneSided,
    (along: number) => -oneSided(along),
    (along: number) => wave(along) / 4 + apart(along),
    () => 0,
  ];
  return [
    near.map((stray) => (along: number) => stray(along) * gently(along) ** 2),
    [gently, sharply].flatMap((ease) =>
      BOWS.map((bow) => (along: number) => bow * ease(along) + (wave(along) / 2 + apart(along)) * gently(along)),
    ),
  ];
}

function laidUnder(obstacles: Obstacles<unknown>, path: Vec3[], a: Vec3, b: Vec3, lift: number): Vec3[] | undefined {
  const profile = profileUnder(obstacles, path);
  const heights = profile.isBlocked ? undefined : settled(profile);
  if (!heights || heights.includes(NOTHING)) return undefined;
  const last = heights.length - 1;
  for (const [end, index, way] of [
    [a, 0, 1],
    [b, last, -1],
  ] as const) {
    const drop = end[1] - lift - heights[index];
    hangFrom(heights, profile.step, index, end[1] - lift, way, Math.min(0.2 + drop / 4, (last * profile.step) / 2));
    heights[index] = Math.max(heights[index], end[1] - lift);
  }
  const points = [a, ...pointsOn(profile, heights, 0, last, lift).slice(1, -1), b];
  return obstacles.hit(trimmed(points, AT_END)) ? undefined : rounded(obstacles, points, lift, BEND);
}

/** Metres at each end where a stretch may touch what it is fixed to. */
export const AT_END = 0.02;

/** A way from a to b that lies on whatever is beneath it, in loose curves. Undefined if there is none. */
export function drapeBetween(obstacles: Obstacles<unknown>, a: Vec3, b: Vec3, draping: Draping): Vec3[] | undefined {
  const chord = solveCatenary(a, b, 0);
  const { span } = chord;
  if (span > LIMITS.laidStretch) return undefined;
  if (span < UPRIGHT) return obstacles.hit(trimmed([a, b], AT_END)) ? undefined : [a, b];
  const steps = clamp(Math.round(span / STEP), 2, MOST_STEPS);
  const stations = times(steps + 1, (i) => (span * i) / steps);
  // It goes over something low before it goes round, and round something before it climbs high.
  const [near, bowed] = straysOf(span, draping);
  const tries = [HEADROOMS.slice(0, 3), HEADROOMS.slice(3)].flatMap((headrooms) =>
    [near, bowed].flatMap((strays) => headrooms.map((headroom) => [headroom, strays] as const)),
  );
  for (const [[headroom, steepness], strays] of tries) {
    for (const stray of strays) {
      const path = strayingPath(chord, stations, stray);
      for (const [i, along] of stations.entries()) {
        const room = Math.min(headroom, steepness * Math.min(along, span - along));
        path[i][1] = heightAt(chord, along / span) + draping.lift + 0.02 + room;
      }
      const points = laidUnder(obstacles, path, a, b, draping.lift);
      if (points) return points;
    }
  }
  return undefined;
}
