// Tails and lying cables among triangles. They fall from the curve that they hung in, never from the sky, so one that
// hung under a bridge lands under it.

import { type Catenary, curveLength, heightAt } from "../geometry/catenary.ts";
import { rollBetween } from "../geometry/hash.ts";
import { length2, polylineLength, type Vec3 } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import { times } from "../util/times.ts";
import { snakesOf } from "./lying.ts";
import { NOTHING, type Profile, profileUnder } from "./profile.ts";
import { EDGE_HEIGHT, hangFrom, pointsOn, restsAt, settled } from "./settle.ts";
import { strayingPath } from "./surroundings.ts";
import { LEAST_TAIL, SLIDE } from "./tail.ts";

/** How much longer than it hung a cable may lie. */
const MOST_STRETCH = 1.15;
/** Metres at each end from which a fallen cable slides off a ledge. */
const LEDGE = 1.2;
const TAIL_LEG = 0.4;

type Stray = (along: number) => number;
const STRAIGHT: Stray = () => 0;

/** The sideways paths that a cable might fall along, best first, and the distances at which they are sampled. */
interface Ways {
  stations: number[];
  strays: readonly Stray[];
}

/** The profile of the first sideways path that is clear and has a surface all along it, or else of the curve itself. */
function bestProfile(curve: Catenary, layout: Layout, { stations, strays }: Ways, slips: boolean): Profile {
  const under = (stray: Stray): Profile => {
    const path = strayingPath(curve, stations, stray);
    for (const [i, point] of path.entries()) point[1] = heightAt(curve, stations[i] / curve.span);
    return profileUnder(layout.obstacles, path, slips);
  };
  for (const stray of strays) {
    const profile = under(stray);
    if (!profile.isBlocked && !profile.heights.includes(NOTHING)) return profile;
  }
  const profile = under(STRAIGHT);
  // A placed cable may hang over nothing. It then lies level with the last thing that there was.
  const { heights, path } = profile;
  let last =
    heights.find((height) => height !== NOTHING) ?? Math.min(layout.ground(path[0][0], path[0][2]), path[0][1]);
  for (const [i, height] of heights.entries()) heights[i] = last = height === NOTHING ? last : height;
  return profile;
}

/** A shape that has slipped past something may swing back into it. It then lies over that instead. */
function fallen(curve: Catenary, layout: Layout, ways: Ways, shapeOn: (profile: Profile) => Vec3[]): Vec3[] {
  const profile = bestProfile(curve, layout, ways, true);
  const points = shapeOn(profile);
  return profile.hasSlipped && layout.obstacles.hit(points) ? shapeOn(bestProfile(curve, layout, ways, false)) : points;
}

/** The first and last index of the stretch, at most `most` metres long, that has the most points resting on a surface. */
function bestStretch(heights: Float64Array, profile: Profile, most: number): [number, number] {
  const { step, heights: under } = profile;
  const ledge = Math.min(Math.round(LEDGE / step), Math.floor(heights.length / 5));
  let [first, last] = [0, heights.length - 1];
  for (let i = 1; i <= ledge; i++) {
    if (under[i] < under[i - 1] - 2 * EDGE_HEIGHT) first = i;
    if (under[under.length - 1 - i] < under[under.length - i] - 2 * EDGE_HEIGHT) last = under.length - 1 - i;
  }
  const resting = times(last - first + 1, (i) => first + i).filter((i) => restsAt(profile, heights, i));
  const lengths = new Float64Array(heights.length);
  for (let i = 1; i < heights.length; i++) lengths[i] = lengths[i - 1] + length2(step, heights[i] - heights[i - 1]);
  let best: [number, number] = [first, last];
  for (let start = 0, end = 0, mostResting = 0; start < resting.length; start++) {
    while (end + 1 < resting.length && lengths[resting[end + 1]] - lengths[resting[start]] <= most) end++;
    if (end - start > mostResting) [best, mostResting] = [[resting[start], resting[end]], end - start];
  }
  return best;
}

/** A fallen cable, in loose curves on whatever is under where it ran. */
export function lyingOnSurfaces(curve: Catenary, layout: Layout, hash: number, lift: number): Vec3[] {
  const { stations, strays } = snakesOf(curve, hash);
  // It is drawn in toward its ends, where an eave or a reveal leaves no room to the side.
  const tapered = strays.map(
    (stray): Stray =>
      (along) =>
        stray(along) * Math.min(1, along, curve.span - along),
  );
  return fallen(curve, layout, { stations, strays: tapered }, (profile) => {
    const heights = settled(profile);
    return pointsOn(profile, heights, ...bestStretch(heights, profile, MOST_STRETCH * curveLength(curve)), lift);
  });
}

/** Where a tail lands: after the last edge that it would slide off. */
function landingOf({ heights, step }: Profile): number {
  let landing = 0;
  for (let i = 1; i < heights.length && i * step <= SLIDE; i++) {
    if (heights[i] < heights[landing] - EDGE_HEIGHT && heights[i] < heights[i - 1] - EDGE_HEIGHT) landing = i;
  }
  return landing;
}

function tailOn(profile: Profile, curve: Catenary, swing: number, trail: number, lift: number): Vec3[] {
  const { step, heights: under } = profile;
  const landing = landingOf(profile);
  // It stops short of the next wall or edge.
  let room = landing;
  while (room + 1 < under.length && Math.abs(under[room + 1] - under[room]) < 4 * EDGE_HEIGHT) room++;
  const wanted = landing + Math.min(Math.round((swing + trail) / step), Math.ceil((room - landing) * 0.8));

  const heights = settled(profile);
  hangFrom(heights, step, 0, curve.a[1] - lift, 1, Math.min(swing, (wanted * step) / 2));
  heights[0] = curve.a[1];
  const resting = times(heights.length - 1, (i) => i + 1).filter((i) => restsAt(profile, heights, i));
  const end = resting.findLast((i) => i >= landing && i <= wanted) ?? resting.find((i) => i > wanted) ?? resting.at(-1);
  const points = pointsOn(profile, heights, 0, end ?? Math.max(1, wanted), lift);
  const lack = Math.min(LEAST_TAIL, curve.span) - polylineLength(points);
  if (lack <= 0 || end === undefined) return points;
  return pointsOn(profile, heights, 0, resting.find((i) => i > end + lack / step) ?? resting[resting.length - 1], lift);
}

/** The live piece of a parted cable: from the curve's first end, out toward the other and down to what is beneath. */
export function tailOnSurfaces(curve: Catenary, layout: Layout, hash: number, lift: number): Vec3[] {
  const [swing, trail] = [rollBetween(hash, 0, 0.9, 1.7), rollBetween(hash, 1, 0.9, 1.9)];
  const curl = rollBetween(hash, 2, -0.55, 0.55);
  const reach = Math.min(curve.span, SLIDE + swing + trail);
  const legs = Math.ceil(reach / TAIL_LEG);
  const strays = [curl, -curl].map(
    (aside): Stray =>
      (along) =>
        aside * Math.min(1, Math.max(0, along - swing) / trail) ** 2,
  );
  const stations = times(legs + 1, (i) => (reach * i) / legs);
  return fallen(curve, layout, { stations, strays }, (profile) => tailOn(profile, curve, swing, trail, lift));
}
