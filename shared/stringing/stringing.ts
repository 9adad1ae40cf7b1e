import type { CableChoice } from "../format/cell.ts";
import type { Bounds } from "../geometry/bounds.ts";
import type { Layout } from "../layout/layout.ts";
import { byId, type Cable } from "./cable.ts";

/** Each list is sorted by id. */
export interface CableLists {
  /** The cables that hang. */
  readonly cables: readonly Cable[];
  /** What the pick tried and could not hang, each with its fault. */
  readonly dropped: readonly Cable[];
  /** What the designer ruled out. */
  readonly banned: readonly Cable[];
}

/** The cables whose first end is in one square of the plan. It stays the same object until they change. */
export interface Square extends CableLists {
  readonly key: number;
  /** The number of cables that hang. */
  readonly count: number;
  /** The bounds of all of these cables' ends. */
  readonly bounds: Bounds;
}

const PLACES = 2 ** 26;

/**
 * Sorts by id. Most of the sorting is done on plain numbers, since a town's cable objects are scattered in memory and
 * slow to compare.
 */
function inOrder(cables: readonly Cable[]): Cable[] {
  const keys = new Float64Array(cables.length);
  for (let i = 0; i < keys.length; i++) keys[i] = (cables[i].hash >>> 6) * PLACES + i;
  const ordered: Cable[] = [];
  for (const key of keys.sort()) ordered.push(cables[key % PLACES]);
  return ordered.sort(byId);
}

/** A cell's cables. The lists of the whole cell are made when they are first read, which a drag never needs. */
export class Stringing implements CableLists {
  /** The layout that the cables were strung on. */
  readonly layout: Layout;
  readonly squares: readonly Square[];
  /** Choices that name a fixing which is not there. */
  readonly orphans: readonly CableChoice[];
  /** The cables of each stretch of a run, and each stay. They are in no square. A list lasts until its cables change. */
  readonly routed: readonly (readonly Cable[])[];
  private readonly lists: Partial<Record<keyof CableLists, Cable[]>> = {};

  constructor(
    layout: Layout,
    squares: readonly Square[],
    orphans: readonly CableChoice[],
    routed: Stringing["routed"] = [],
  ) {
    this.routed = routed;
    this.layout = layout;
    this.squares = squares;
    this.orphans = orphans;
  }

  private whole(list: keyof CableLists): Cable[] {
    this.lists[list] ??= inOrder(
      this.squares.flatMap((square) => square[list]).concat(list === "cables" ? this.routed.flat() : []),
    );
    return this.lists[list];
  }

  get cables(): readonly Cable[] {
    return this.whole("cables");
  }

  get dropped(): readonly Cable[] {
    return this.whole("dropped");
  }

  get banned(): readonly Cable[] {
    return this.whole("banned");
  }

  /** The number of cables that hang. */
  get count(): number {
    return this.squares.reduce((sum, square) => sum + square.count, this.routed.flat().length);
  }
}
