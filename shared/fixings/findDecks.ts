// Which raised surfaces people can walk to. It is worked out when a level is imported and stored with its buildings, so
// that stringing never has to look further than a cable's own surroundings.

import { type Bounds, include, noBounds } from "../geometry/bounds.ts";
import { toLocal } from "../geometry/frame.ts";
import { eachSampleOn } from "../geometry/sampleTriangle.ts";
import { areaNormal } from "../geometry/triangle.ts";
import { add, magnitude, mix, round, type Vec3 } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import { floorBeneath } from "../obstacles/floors.ts";
import { eachTriangleOf } from "../obstacles/meshSurfaces.ts";
import { groupedBy, JoinedSets } from "../util/groups.ts";
import { times } from "../util/times.ts";

/** Metres: a stride, and the most that it may climb. */
const [STRIDE, CLIMB] = [0.5, 0.55];
/** The least upward share of the normal of what can be walked up. */
const WALKABLE = 0.75;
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
  [way, 0],
  [0, way],
]);

interface Foothold {
  square: number;
  at: Vec3;
  owner: PlacedBuilding;
}

const isFloor = ({ obstacles }: Layout, at: Vec3): boolean =>
  at[1] - (floorBeneath(obstacles, add(at, [0, 0.02, 0]))?.y ?? at[1]) < 0.02;

function footholdsOf(layout: Layout): Foothold[] {
  const footholds: Foothold[] = [];
  for (const mesh of layout.meshes?.items.filter(({ use }) => use === "solid") ?? []) {
    eachTriangleOf(mesh, (a, b, c) => {
      const normal = areaNormal(a, b, c);
      if (!(normal[1] * mesh.hand > WALKABLE * magnitude(normal)) || footholds.length > MOST_FOOTHOLDS) return;
      if (magnitude(normal) > 2 * VAST && isFloor(layout, mix(mix(a, b, 0.5), c, 0.4))) return;
      eachSampleOn(a, b, c, STRIDE, (column, row, at) =>
        footholds.push({ square: column * ROW + row, at, owner: mesh.part.owner }),
      );
    });
  }
  // Of overlapping things, only the top has room for a foot.
  return [...groupedBy(footholds, ({ square }) => square).values()].flatMap((column) =>
    column.sort((p, q) => q.at[1] - p.at[1]).filter(({ at }, i) => i === 0 || column[i - 1].at[1] - at[1] > HEADROOM),
  );
}

/** The footholds that can be reached from the floor, and are not part of it. */
function reachable(layout: Layout): Foothold[] {
  const footholds = footholdsOf(layout);
  const numbers = times(footholds.length, (i) => i);
  const bySquare = groupedBy(numbers, (i) => footholds[i].square);
  const sets = new JoinedSets(footholds.length);
  const rims: [number, Vec3][] = [];
  for (const [i, { square, at }] of footholds.entries()) {
    for (const [x, z] of SIDES) {
      let isRim = true;
      for (const other of bySquare.get(square + x * ROW + z) ?? []) {
        if (Math.abs(footholds[other].at[1] - at[1]) > CLIMB) continue;
        sets.join(i, other);
        isRim = false;
      }
      if (isRim) rims.push([i, [at[0] + x * STRIDE, at[1] + CLIMB, at[2] + z * STRIDE]]);
    }
  }
  const rimsOf = groupedBy(rims, ([i]) => sets.setOf(i));
  const stepsOffFloor = ([i, beside]: [number, Vec3]): boolean =>
    beside[1] - (floorBeneath(layout.obstacles, beside)?.y ?? -Infinity) <= 2 * CLIMB &&
    !layout.obstacles.cast(add(footholds[i].at, [0, CLIMB, 0]), beside);

  return [...groupedBy(numbers, (i) => sets.setOf(i))].flatMap(([set, members]) => {
    if (members.length < FEWEST_FOOTHOLDS) return [];
    const places = members.map((i) => footholds[i]);
    const areFloor = places.map((each, i) => (i % 23 === 0 ? isFloor(layout, each.at) : undefined));
    if (!areFloor.includes(false)) return [];
    const isReached =
      areFloor.includes(true) ||
      rimsOf.get(set)?.some((rim, i, all) => (all.length < 40 || i % 2 === 0) && stepsOffFloor(rim));
    return isReached ? places.filter(({ at }) => !isFloor(layout, at)) : [];
  });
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
