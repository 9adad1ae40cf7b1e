// Which raised surfaces people can walk to. It is worked out when a level is imported and stored with its buildings, so
// that stringing never has to look further than a cable's own surroundings.

import { type Bounds, include, noBounds } from "../geometry/bounds.ts";
import { toLocal } from "../geometry/frame.ts";
import { eachSampleOn } from "../geometry/sampleTriangle.ts";
import { add, magnitude, mix, round, type Vec3 } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import { eachTriangle } from "../obstacles/eachTriangle.ts";
import { floorBeneath } from "../obstacles/floors.ts";
import { groupedBy } from "../util/groups.ts";
import { CLIMB, highestReach, isWalkable, STRIDE } from "./highestReach.ts";

/** A place with fewer footholds, such as a sill, is no deck. */
const FEWEST_FOOTHOLDS = 8;
/** Square metres. A larger triangle that is the floor already is not walked over. */
const VAST = 400;
/** A level with more is walked with the footholds that it has by then. */
const MOST_FOOTHOLDS = 4_000_000;
/** Metres. */
const HEADROOM = 1.5;
const ROW = 2 ** 15;
const SIDES = [1, -1].flatMap((way) => [
  { x: way, z: 0 },
  { x: 0, z: way },
]);

interface Foothold {
  square: number;
  at: Vec3;
  owner: PlacedBuilding;
  isWalked: boolean;
}

/** Footholds by their squares in plan. */
type Squares = Map<number, Foothold[]>;

const isFloor = ({ obstacles }: Layout, at: Vec3): boolean =>
  at[1] - (floorBeneath(obstacles, add(at, [0, 0.02, 0]))?.y ?? at[1]) < 0.02;

/** Of overlapping things, only the top has room for a foot. */
const withHeadroom = (column: Foothold[]): Foothold[] =>
  column.filter(({ at }, i) => i === 0 || column[i - 1].at[1] - at[1] > HEADROOM);

function footholdsOf(layout: Layout): Squares {
  const squares: Squares = new Map();
  let count = 0;
  for (const [mesh, reach] of highestReach(layout)) {
    const addFoothold = (x: number, z: number, at: Vec3): void => {
      const foothold = { square: x * ROW + z, at, owner: mesh.part.owner, isWalked: false };
      const column = squares.get(foothold.square);
      count++;
      if (!column) return void squares.set(foothold.square, [foothold]);
      // The highest comes first.
      let place = column.length;
      for (; place > 0 && column[place - 1].at[1] < at[1]; place--) column[place] = column[place - 1];
      column[place] = foothold;
    };
    eachTriangle(mesh.triangles, mesh.toWorld, (triangle) => {
      const { a, b, c, normal } = triangle;
      if (a[1] > reach || !isWalkable(triangle, mesh) || count > MOST_FOOTHOLDS) return;
      if (magnitude(normal) > 2 * VAST && isFloor(layout, mix(mix(a, b, 0.5), c, 0.4))) return;
      eachSampleOn(a, b, c, STRIDE, addFoothold);
    });
  }
  for (const column of squares.values()) if (column.length > 1) squares.set(column[0].square, withHeadroom(column));
  return squares;
}

/** A foothold, and a side of it that has none. */
interface Rim {
  at: Vec3;
  side: (typeof SIDES)[number];
}

/** All that can be walked to from a foothold without leaving the footholds. */
function walkFrom(start: Foothold, squares: Squares): { places: Foothold[]; rims: Rim[] } {
  const [places, rims] = [[start], [] as Rim[]];
  start.isWalked = true;
  for (const { square, at } of places) {
    for (const side of SIDES) {
      const next = squares.get(square + side.x * ROW + side.z)?.find((other) => Math.abs(other.at[1] - at[1]) <= CLIMB);
      if (!next) rims.push({ at, side });
      else if (!next.isWalked) {
        next.isWalked = true;
        places.push(next);
      }
    }
  }
  return { places, rims };
}

function stepsOffFloor({ obstacles }: Layout, { at, side }: Rim): boolean {
  const beside: Vec3 = [at[0] + side.x * STRIDE, at[1] + CLIMB, at[2] + side.z * STRIDE];
  // The first is the quickest, and rules out the rim of nearly every roof.
  return (
    obstacles.beneath(beside, 2 * CLIMB) !== undefined &&
    beside[1] - (floorBeneath(obstacles, beside)?.y ?? -Infinity) <= 2 * CLIMB &&
    !obstacles.cast(add(at, [0, CLIMB, 0]), beside)
  );
}

/** The footholds that can be reached from the floor, and are not part of it. */
function reachable(layout: Layout): Foothold[] {
  const squares = footholdsOf(layout);
  const reached: Foothold[][] = [];
  for (const column of squares.values()) {
    for (const start of column) {
      if (start.isWalked) continue;
      const { places, rims } = walkFrom(start, squares);
      if (places.length < FEWEST_FOOTHOLDS) continue;
      const areFloor = places.filter((_, i) => i % 23 === 0).map(({ at }) => isFloor(layout, at));
      if (!areFloor.includes(false)) continue;
      if (areFloor.includes(true) || rims.some((rim) => stepsOffFloor(layout, rim)))
        reached.push(places.filter(({ at }) => !isFloor(layout, at)));
    }
  }
  return reached.flat();
}

/** Metres: the side of the squares that are merged into boxes, and the most that a box may rise. */
const [TILE, MOST_RISE] = [1, 1.2];

/** Few boxes that hold some points: squares are merged along x, and then rows of them along z. */
function boxesAround(points: readonly Vec3[]): Bounds[] {
  const tiles = groupedBy(points, ([x, y, z]) => [x / TILE, y / MOST_RISE, z / TILE].map(Math.floor).join());
  let boxes = [...tiles.values()].map((inside) => {
    const { min, max } = inside.reduce((bounds, p) => include(bounds, p), noBounds());
    const [x, z] = [0, 2].map((axis) => Math.floor(min[axis] / TILE) * TILE);
    return { min: [x, min[1], z], max: [x + TILE, max[1], z + TILE] } as Bounds;
  });
  for (const axis of [0, 2]) {
    const rows = groupedBy(
      boxes,
      ({ min, max }) => `${min[2 - axis]} ${max[2 - axis]} ${Math.floor(min[1] / MOST_RISE)}`,
    );
    boxes = [...rows.values()].flatMap((row) => {
      const merged: Bounds[] = [];
      for (const box of row.sort((p, q) => p.min[axis] - q.min[axis])) {
        const last = merged.at(-1);
        if (last?.max[axis] === box.min[axis]) include(last, box.min, box.max);
        else merged.push(box);
      }
      return merged;
    });
  }
  return boxes;
}

/** Metres that a box is grown by, to hold the surface between and beyond the footholds. */
const MARGIN: Vec3 = [0.25, 0.3, 0.25];

/** The `decks` of each building that has any, in a layout whose buildings have none yet. */
export function findDecks(layout: Layout): Map<string, number[][]> {
  const decks = new Map<string, number[][]>();
  for (const [{ id, frame }, footholds] of groupedBy(reachable(layout), ({ owner }) => owner)) {
    const stretch = frame.scale?.map(Math.abs) ?? [1, 1, 1];
    const inMetres = footholds.map(({ at }) => toLocal(frame, at).map((value, axis) => value * stretch[axis]) as Vec3);
    const corner = (p: Vec3, way: number): number[] =>
      p.map((value, axis) => round((value + way * MARGIN[axis]) / stretch[axis], 3));
    decks.set(
      id,
      boxesAround(inMetres).map(({ min, max }) => [...corner(min, -1), ...corner(max, 1)]),
    );
  }
  return decks;
}
