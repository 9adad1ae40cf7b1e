import type { Cell } from "../format/cell.ts";
import { poleStemOf } from "../format/links.ts";
import { add, type Vec3 } from "../geometry/vector.ts";
import { buildings } from "./building.ts";
import { cables } from "./cableChoice.ts";
import { poleLines, poles, runs, strokes } from "./dressing.ts";
import { seas, winches } from "./harbour.ts";
import type { BuildingTest, ListKey, Locate, ThingIn, ThingKind } from "./kind.ts";
import { streets, zones } from "./outlines.ts";
import { ridersOf, withoutRiders } from "./riders.ts";
import { wires } from "./wire.ts";

/** Each kind, under the key of its list. A list that is added to the cell without a kind does not compile. */
const KINDS: { [List in ListKey]: ThingKind<ThingIn<List>> } = {
  buildings,
  streets,
  wires,
  cables,
  zones,
  seas,
  winches,
  poleLines,
  poles,
  runs,
  strokes,
};

export const LISTS = Object.keys(KINDS) as ListKey[];

/** Some of a cell's things, kind by kind. */
export type Things = { [List in ListKey]: ThingIn<List>[] };
/** The same by id. */
export type Group = { [List in ListKey]?: readonly string[] };

export interface Thing {
  id: string;
}

// These two hide which kind goes with which list, so that general code can treat all lists alike.
export const kindOf = (list: ListKey): ThingKind<Thing> => KINDS[list] as ThingKind<Thing>;
export const listIn = (source: Partial<Things>, list: ListKey): Thing[] => source[list] ?? [];

/** Makes new lists from those of a cell, or of some of its things. */
export const mapLists = (
  source: Partial<Things>,
  change: (things: Thing[], kind: ThingKind<Thing>, list: ListKey) => Thing[],
): Things =>
  Object.fromEntries(LISTS.map((list) => [list, change(listIn(source, list), kindOf(list), list)])) as Things;

export const isEmpty = (things: Partial<Things>): boolean => LISTS.every((list) => listIn(things, list).length === 0);

export const holderIdsOf = (things: Partial<Things>): string[] =>
  LISTS.flatMap((list) => listIn(things, list).flatMap((thing) => kindOf(list).holderId?.(thing) ?? []));

/** Recognises the buildings among `things`, and the automatic poles that stand along them. */
export function holdersAmong(things: Partial<Things>, cell: Pick<Cell, "buildings">): BuildingTest {
  const ids = new Set(holderIdsOf(things));
  // A placed building that has a pole's id stands in for that pole.
  return (id) => ids.has(id) || (ids.has(poleStemOf(id) ?? "") && !cell.buildings.some((placed) => placed.id === id));
}

/** The group's things, and what its buildings and poles carry. */
export function thingsOf(cell: Cell, group: Group): Things {
  const ids = new Map(LISTS.map((list) => [list, new Set(group[list])]));
  const named = mapLists(cell, (things, _, list) =>
    group[list]?.length ? things.filter(({ id }) => ids.get(list)?.has(id)) : [],
  );
  if (holderIdsOf(named).length === 0) return named;
  const riders = ridersOf(cell.buildings, group.buildings ?? []);
  const isTaken = holdersAmong({ ...named, buildings: [...named.buildings, ...riders] }, cell);
  return mapLists(cell, (things, { isCarried }, list) =>
    isCarried ? things.filter((thing) => ids.get(list)?.has(thing.id) || isCarried(thing, isTaken)) : named[list],
  );
}

/** Detaches things from some buildings. What cannot exist without them is left out. */
export const detached = (things: Partial<Things>, isLeft: BuildingTest, locate: Locate): Things =>
  mapLists(things, (each, { letGo }) => (letGo ? each.flatMap((thing) => letGo(thing, isLeft, locate) ?? []) : each));

/** The values for a cell's keys. An optional list that is empty has none. */
export const asCellKeys = (things: Things): Partial<Cell> =>
  Object.fromEntries(
    LISTS.map((list) => [list, things[list].length === 0 && kindOf(list).isOptional ? undefined : things[list]]),
  );

export const pointsOf = (things: Partial<Things>): Vec3[] =>
  LISTS.flatMap((list) => listIn(things, list).flatMap(kindOf(list).points));

/** What a group turns about: the middle of its buildings, if it has any. */
export function pivotOf(things: Partial<Things>): Vec3 {
  const buildings = withoutRiders(things.buildings ?? []);
  const points = pointsOf(buildings.length > 0 ? { buildings } : things);
  return points.reduce(add, [0, 0, 0]).map((sum) => sum / (points.length || 1)) as Vec3;
}
