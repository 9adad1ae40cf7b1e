import type { Cell } from "../format/cell.ts";
import { LIMITS } from "../format/limits.ts";
import { isCarriedBy } from "../format/links.ts";
import { sameValue } from "../format/patchText.ts";
import { makeFrame, toWorld } from "../geometry/frame.ts";
import { add, clamp, round, subtract, type Vec2, type Vec3 } from "../geometry/vector.ts";
import type { Ground } from "../layout/ground.ts";
import { findById } from "../util/ids.ts";
import type { Edit } from "./edit.ts";

/** What can be moved in a cell. */
export type Things = Pick<Cell, "buildings" | "streets" | "wires">;
/** Some of them, by id. */
export type Group = Record<keyof Things, readonly string[]>;

/** A turn of `yaw` degrees about `pivot`, and then a shift. */
export interface Motion {
  shift?: Vec3;
  yaw?: number;
  pivot?: Vec3;
}

/** Above -180 and up to 180. */
export const wrapYaw = (yaw: number): number => round(yaw - 360 * Math.ceil((yaw - 180) / 360));

/** The group's things, and the wires that its buildings carry between them. */
export function thingsOf(cell: Things, group: Group): Things {
  const [buildings, streets, wires] = [group.buildings, group.streets, group.wires].map((ids) => new Set(ids));
  return {
    buildings: cell.buildings.filter(({ id }) => buildings.has(id)),
    streets: cell.streets.filter(({ id }) => streets.has(id)),
    wires: cell.wires.filter((wire) => wires.has(wire.id) || isCarriedBy(wire, buildings)),
  };
}

/** Each thing stays as far above the ground `to` as it was above the ground `from`. */
export function moved(things: Things, motion: Motion, from: Ground, to: Ground = from): Things {
  const { shift = [0, 0, 0], yaw = 0, pivot = [0, 0, 0] } = motion;
  const frame = makeFrame(add(pivot, shift), yaw);
  function move(point: Vec3): Vec3 {
    const [x, y, z] = toWorld(frame, subtract(point, pivot));
    const lifted = y + to(x, z) - from(point[0], point[2]);
    return [x, lifted, z].map((value) => round(clamp(value, -LIMITS.coordinate, LIMITS.coordinate))) as Vec3;
  }
  const moveInPlan = ([x, z]: Vec2): Vec2 => move([x, 0, z]).toSpliced(1, 1) as Vec2;
  return {
    buildings: things.buildings.map((building) => ({
      ...building,
      at: move(building.at),
      yaw: yaw === 0 ? building.yaw : wrapYaw(building.yaw + yaw),
    })),
    streets: things.streets.map((street) => ({ ...street, points: street.points.map(moveInPlan) })),
    wires: things.wires.map((wire) => ({
      ...wire,
      points: wire.points.map((point) => (Array.isArray(point) ? move(point) : point)),
    })),
  };
}

/** The same list, if the items `after` are no different from those `before`. */
function replacing<Item>(items: Item[], before: Item[], after: Item[]): Item[] {
  if (sameValue(before, after)) return items;
  const replacements = new Map(before.map((item, i) => [item, after[i]]));
  return items.map((item) => replacements.get(item) ?? item);
}

/** It runs at each step of a drag, and so does without immer, which would walk through every building of the cell. */
export function moveGroup(cellId: string, group: Group, motion: Motion, ground: Ground): Edit {
  return (project) => {
    const cell = findById(project.cells, cellId);
    if (!cell) return project;
    const before = thingsOf(cell, group);
    const after = moved(before, motion, ground);
    const buildings = replacing(cell.buildings, before.buildings, after.buildings);
    const streets = replacing(cell.streets, before.streets, after.streets);
    const wires = replacing(cell.wires, before.wires, after.wires);
    if (buildings === cell.buildings && streets === cell.streets && wires === cell.wires) return project;
    return {
      ...project,
      cells: project.cells.with(project.cells.indexOf(cell), { ...cell, buildings, streets, wires }),
    };
  };
}

/** The things' own points: buildings' feet, streets' points, and wires' points that are on no building. */
export const pointsOf = ({ buildings, streets, wires }: Things): Vec3[] => [
  ...buildings.map(({ at }) => at),
  ...streets.flatMap(({ points }) => points.map(([x, z]): Vec3 => [x, 0, z])),
  ...wires.flatMap(({ points }) => points.filter((point) => Array.isArray(point))),
];

/** What a group turns about: the middle of its buildings, if it has any. */
export function pivotOf(things: Things): Vec3 {
  const points = things.buildings.length > 0 ? things.buildings.map(({ at }) => at) : pointsOf(things);
  return points.reduce(add, [0, 0, 0]).map((sum) => sum / (points.length || 1)) as Vec3;
}
