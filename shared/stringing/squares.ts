import { type Bounds, include, noBounds } from "../geometry/bounds.ts";
import type { PlanBounds } from "../geometry/planIndex.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { Differences } from "../util/differences.ts";
import { memoize } from "../util/memo.ts";
import { byId, type Cable } from "./cable.ts";

/**
 * Cables by the square in plan that holds their first end, each list sorted by id. A list stays the same object until
 * its cables change, so the work after an edit goes by the squares that it touched and not by the size of the cell.
 */
export type CablesBySquare = ReadonlyMap<number, readonly Cable[]>;

/** Metres. */
const SIDE = 32;
const ROW = 2 ** 22;

export const squareAt = (at: Vec3): number => Math.floor(at[0] / SIDE) * ROW + Math.floor(at[2] / SIDE) + 0;

/** Returns a test of whether more than `most` things reach into the square that holds a point. */
export function crowdTest(things: { near(bounds: PlanBounds): unknown[] }, most: number): (at: Vec3) => boolean {
  const known = new Map<number, boolean>();
  return (at) => {
    const key = squareAt(at);
    if (!known.has(key)) {
      const [minX, minZ] = [at[0], at[2]].map((along) => Math.floor(along / SIDE) * SIDE);
      known.set(key, things.near({ minX, minZ, maxX: minX + SIDE, maxZ: minZ + SIDE }).length > most);
    }
    return known.get(key) === true;
  };
}

export function amendSquares(squares: CablesBySquare, { removed, added }: Differences<Cable>): CablesBySquare {
  if (removed.length + added.length === 0) return squares;
  const gone = new Set(removed);
  const touched = new Map<number, Cable[]>();
  const listFor = ({ from }: Cable): Cable[] => {
    const key = squareAt(from.at);
    let list = touched.get(key);
    if (!list) {
      list = squares.get(key)?.filter((cable) => !gone.has(cable)) ?? [];
      touched.set(key, list);
    }
    return list;
  };
  for (const cable of removed) listFor(cable);
  for (const cable of added) listFor(cable).push(cable);
  const amended = new Map(squares);
  for (const [key, list] of touched) {
    if (list.length > 0) amended.set(key, list.sort(byId));
    else amended.delete(key);
  }
  return amended;
}

export const boundsOfEnds: (cables: readonly Cable[]) => Bounds = memoize((cables) =>
  cables.reduce((bounds, { from, to }) => include(include(bounds, from.at), to.at), noBounds()),
);
