// A rider is a prop that is on another building's wall or roof, and names it in `on`. Its own place is in the world,
// as any building's is, so only edits need to know of the link.

import type { Building } from "../format/cell.ts";
import { sameValue } from "../format/patchText.ts";
import { directionToLocal, directionToWorld, makeFrame, toLocal, toWorld } from "../geometry/frame.ts";
import { round, roundPoint, type Vec3 } from "../geometry/vector.ts";
import { placementOf } from "../layout/plots.ts";
import { indexById } from "../util/ids.ts";
import { wrapYaw } from "./building.ts";

/** What rides on some buildings, or on those riders in turn. Each comes after its holder. */
export function ridersOf(buildings: readonly Building[], holderIds: Iterable<string>): Building[] {
  const attached = buildings.filter(({ on }) => on !== undefined);
  const reached = new Set(holderIds);
  const riders: Building[] = [];
  for (;;) {
    const next = attached.filter(({ id, on = "" }) => reached.has(on) && !reached.has(id));
    if (next.length === 0) return riders;
    for (const rider of next) {
      reached.add(rider.id);
      riders.push(rider);
    }
  }
}

/** Those that ride on none of the others. */
export function withoutRiders(buildings: readonly Building[]): Building[] {
  const ids = new Set(buildings.map(({ id }) => id));
  return buildings.filter(({ on }) => on === undefined || !ids.has(on));
}

/** For two lists in one order: each rider rises as far as its holder has, whatever the ground does under itself. */
export function risenWithHolders(before: readonly Building[], after: Building[]): Building[] {
  if (before.every(({ on }) => on === undefined)) return after;
  const rises = new Map(before.map(({ id, at }, index) => [id, after[index].at[1] - at[1]]));
  const leaders = withoutRiders(before).map(({ id }) => id);
  const riders = indexById(ridersOf(before, leaders));
  for (const { id, on = "" } of riders.values()) rises.set(id, rises.get(on) ?? 0);
  return after.map((building) => {
    const old = riders.get(building.id);
    if (!old) return building;
    return { ...building, at: [building.at[0], round(old.at[1] + (rises.get(old.id) ?? 0)), building.at[2]] };
  });
}

/** Where a rider goes when its holder is put elsewhere, turned, scaled or reshaped. */
function carried(rider: Building, was: Building, now: Building, newPlaceOf: (at: Vec3) => Vec3): Building {
  const [from, to] = [placementOf(was), placementOf(now)];
  const local = toLocal(from, rider.at);
  const seat = newPlaceOf(local);
  if (sameValue([from, local], [to, seat])) return rider;
  const front = directionToWorld(makeFrame(rider.at, rider.yaw), [0, 0, 1]);
  const [x, , z] = directionToWorld(to, directionToLocal(from, front));
  return { ...rider, at: roundPoint(toWorld(to, seat), 3), yaw: wrapYaw((Math.atan2(x, z) * 180) / Math.PI) };
}

/** A rider that the edit has itself moved is left where it was put. */
export function withRidersCarried(
  buildings: Building[],
  before: readonly Building[],
  newPlaceOf = (_id: string, at: Vec3): Vec3 => at,
): Building[] {
  if (buildings.every(({ on }) => on === undefined)) return buildings;
  const [old, next] = [indexById(before), indexById(buildings)];
  const leaders = withoutRiders(buildings).map(({ id }) => id);
  for (const rider of ridersOf(buildings, leaders)) {
    const [was, now] = [old, next].map((each) => each.get(rider.on ?? ""));
    if (!was || !now || !sameValue((old.get(rider.id) ?? rider).at, rider.at)) continue;
    next.set(
      rider.id,
      carried(rider, was, now, (at) => newPlaceOf(now.id, at)),
    );
  }
  return buildings.map((building) => next.get(building.id) ?? building);
}
