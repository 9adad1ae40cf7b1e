// A row's ids count from its start, so one that is stretched or respaced has another id at the same place.

import type { CableChoice } from "../format/cell.ts";
import { sameValue } from "../format/patchText.ts";
import { AXES } from "../geometry/bounds.ts";
import { add, distance, round, roundPoint, subtract, type Vec3 } from "../geometry/vector.ts";
import type { Fixing, PlacedBuilding } from "../layout/placeBuilding.ts";
import type { LocalPart } from "../layout/resolveRecipe.ts";
import { findById } from "../util/ids.ts";
import { partOf } from "./fixings.ts";

/** One building before and after an edit that gave it another shape. */
export type Reshaped = [before: PlacedBuilding, after: PlacedBuilding];

/** A fixing that can take over another's links, and its metres from where that was. */
export interface Heir {
  id: string;
  gap: number;
}

/** A part that only moves takes everything along. One that grows leaves what is on it where it was. */
export const driftOf = (was: LocalPart, now: LocalPart): Vec3 =>
  AXES.map((axis) => (was.size[axis] === now.size[axis] ? now.at[axis] - was.at[axis] : 0)) as Vec3;

/** Nearest first. Undefined if the id still means what it did. */
export function heirsOf([before, after]: Reshaped, id: string): Heir[] | undefined {
  const old = findById(before.fixings, id);
  if (!old?.local.source.row) return undefined;
  const rowOn = ({ fixings }: PlacedBuilding): Fixing[] =>
    fixings.filter(
      ({ local, own }) =>
        own === old.own &&
        local.source.id === old.local.source.id &&
        local.id.split("/")[0] === old.local.id.split("/")[0],
    );
  const [was, now] = [rowOn(before), rowOn(after)];
  if (now.length === 0) return undefined;
  const shapeOf = (row: Fixing[]): Vec3[] => row.map(({ local }) => roundPoint(subtract(local.at, row[0].local.at), 3));
  if (sameValue(shapeOf(was), shapeOf(now))) return undefined;
  const place = add(old.local.at, driftOf(partOf(old), partOf(now[0])));
  return now
    .map((fixing) => ({ id: fixing.id, gap: round(distance(fixing.local.at, place), 3) }))
    .sort((a, b) => a.gap - b.gap || Number(b.id === id) - Number(a.id === id));
}

type Ends = Pick<CableChoice, "from" | "to">;

const pairOf = ({ from, to }: Ends): string => [from, to].sort().join(" ");

/** The pair that moves the ends least, among those that are free. */
function nearestFree(froms: Heir[], tos: Heir[], taken: ReadonlyMap<string, unknown>): Ends | undefined {
  let [best, least]: [Ends | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const from of froms) {
    for (const to of tos) {
      if (from.gap + to.gap >= least) break;
      const ends = { from: from.id, to: to.id };
      if (from.id !== to.id && !taken.has(pairOf(ends))) [best, least] = [ends, from.gap + to.gap];
    }
  }
  return best;
}

/**
 * Gives each pin and ban a pair of its own, since a pair has only one cable. Where the rows have too few left, a choice
 * gets a pair that is gone, and so is listed as a problem instead of being lost.
 */
export function relinkedChoices(choices: CableChoice[], heirsFor: (id: string) => Heir[] | undefined): CableChoice[] {
  const moving = choices.flatMap((choice) => {
    const heirs = [heirsFor(choice.from), heirsFor(choice.to)];
    const [froms = [{ id: choice.from, gap: 0 }], tos = [{ id: choice.to, gap: 0 }]] = heirs;
    return heirs.some(Boolean) ? [{ choice, froms, tos, gap: froms[0].gap + tos[0].gap }] : [];
  });
  if (moving.length === 0) return choices;
  const movers = new Set(moving.map(({ choice }) => choice));
  const holders = new Map(choices.filter((choice) => !movers.has(choice)).map((choice) => [pairOf(choice), choice]));
  moving.sort((a, b) => Number(a.choice.banned ?? false) - Number(b.choice.banned ?? false) || a.gap - b.gap);
  /** Its own old pair or, if another has moved onto that, the one which that has left. */
  function vacated(choice: CableChoice): Ends {
    let ends = choice;
    for (let left = moving.length; left > 0 && holders.has(pairOf(ends)); left--)
      ends = holders.get(pairOf(ends)) ?? ends;
    return { from: ends.from, to: ends.to };
  }
  const relinked = new Map<CableChoice, CableChoice>();
  for (const { choice, froms, tos } of moving) {
    const ends = nearestFree(froms, tos, holders) ?? vacated(choice);
    holders.set(pairOf(ends), choice);
    if (ends.from !== choice.from || ends.to !== choice.to) relinked.set(choice, { ...choice, ...ends });
  }
  return choices.map((choice) => relinked.get(choice) ?? choice);
}
