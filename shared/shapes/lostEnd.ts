// Where a run or a wire is drawn to when what held one of its points is gone.

import type { Cell } from "../format/cell.ts";
import type { RunPoint } from "../format/dressing.ts";
import { buildingOf } from "../format/links.ts";
import { boundsOfPoint } from "../geometry/planIndex.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { addScaled, distance, mix, roundPoint } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import { buildingsById } from "../layout/layout.ts";
import type { Fixing } from "../layout/placeBuilding.ts";
import { findById } from "../util/ids.ts";
import { HUG_REACH } from "./hug.ts";

/** A place that stands in for a point which cannot be found. */
export interface StandIn {
  at: Vec3;
  /** What the point could be changed to. Absent where there is no clue to where it was. */
  point?: RunPoint;
  /** Another fixing is where the point's own was, so the run is as it was meant to be. */
  isInPlace?: boolean;
}

/** Metres within which a fixing is in the place of one that has gone. */
const SAME_PLACE = 1;
/** Metres that an end with no place sticks out from the point before it, and drops. */
const [DANGLE_OUT, DANGLE_DOWN] = [0.4, 1.2];

export function nearestFixing(
  fixings: readonly Fixing[],
  gapTo: (fixing: Fixing) => number,
  reach = Number.POSITIVE_INFINITY,
): Fixing | undefined {
  const inReach = fixings.filter((fixing) => gapTo(fixing) <= reach);
  return inReach.length > 0 ? inReach.reduce((best, each) => (gapTo(each) < gapTo(best) ? each : best)) : undefined;
}

/**
 * For a fixing that is gone: the one in its place, or else that place, or else the fixing of the same building that is
 * nearest to `from`. `home` is the layout that should have had it.
 */
export function standInForFixing(
  point: RunPoint,
  { source }: Pick<Cell, "source">,
  home: Layout | undefined,
  from: Vec3 | undefined,
): StandIn | undefined {
  if (!("fixing" in point)) return undefined;
  const on = ({ id, at }: Fixing): StandIn => ({
    at,
    point: "cell" in point ? { cell: point.cell, fixing: id, near: roundPoint(at, 3) } : { fixing: id },
  });
  const was = "cell" in point ? point.near : findById(source?.level?.lost ?? [], point.fixing)?.at;
  if (was) {
    const owners = new Set(home?.boxes.near(boundsOfPoint(was), 2 * SAME_PLACE).map(({ owner }) => owner));
    const around = [...owners].flatMap(({ fixings }) => fixings);
    const heir = nearestFixing(around, ({ at }) => distance(at, was), SAME_PLACE);
    return heir ? { ...on(heir), isInPlace: true } : { at: was, point: was };
  }
  const building = home && buildingsById(home).get(buildingOf(point.fixing));
  const others = building?.fixings.filter(({ at }) => !from || distance(at, from) > 0) ?? [];
  const heir = nearestFixing(others, ({ at }) => distance(at, from ?? at));
  return heir && on(heir);
}

/** For a point with no clue to its place: in line with the known points round it, or dangling from the only one. */
export function standInAmong(
  places: readonly (Vec3 | undefined)[],
  index: number,
  { obstacles }: Layout,
): StandIn | undefined {
  const before = places.findLastIndex((at, i) => at && i < index);
  const after = places.findIndex((at, i) => at && i > index);
  const [a, b] = [places[before], places[after]];
  if (a && b) return { at: mix(a, b, (index - before) / (after - before)) };
  const held = a ?? b;
  if (!held) return undefined;
  const steps = a ? index - before : after - index;
  const out = addScaled(held, obstacles.nearest(held, HUG_REACH)?.normal ?? [1, 0, 0], steps * DANGLE_OUT);
  const room = obstacles.beneath(out, 2 * DANGLE_DOWN)?.distance ?? 2 * DANGLE_DOWN;
  return { at: addScaled(out, [0, -1, 0], room / 2) };
}
