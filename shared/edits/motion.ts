import { LIMITS } from "../format/limits.ts";
import { sameValue } from "../format/patchText.ts";
import { makeFrame, toWorld } from "../geometry/frame.ts";
import { add, clamp, round, subtract, type Vec2, type Vec3 } from "../geometry/vector.ts";
import type { Ground } from "../layout/ground.ts";
import type { Mover } from "../things/kind.ts";
import { risenWithHolders } from "../things/riders.ts";
import { type Group, LISTS, listIn, mapLists, type Things, thingsOf } from "../things/things.ts";
import { findById } from "../util/ids.ts";
import type { Edit } from "./edit.ts";

/** A turn of `yaw` degrees about `pivot`, and then a shift. */
export interface Motion {
  shift?: Vec3;
  yaw?: number;
  pivot?: Vec3;
}

/** Each thing stays as far above the ground `to` as it was above the ground `from`. */
export function moved(things: Partial<Things>, motion: Motion, from: Ground, to: Ground = from): Things {
  const { shift = [0, 0, 0], yaw = 0, pivot = [0, 0, 0] } = motion;
  const frame = makeFrame(add(pivot, shift), yaw);
  function point(old: Vec3): Vec3 {
    const [x, y, z] = toWorld(frame, subtract(old, pivot));
    const lifted = y + to(x, z) - from(old[0], old[2]);
    return [x, lifted, z].map((value) => round(clamp(value, -LIMITS.coordinate, LIMITS.coordinate))) as Vec3;
  }
  const mover: Mover = { point, plan: ([x, z]) => point([x, 0, z]).toSpliced(1, 1) as Vec2, yaw, rise: shift[1] };
  const after = mapLists(things, (each, { move }) => each.map((thing) => move(thing, mover)));
  return { ...after, buildings: risenWithHolders(things.buildings ?? [], after.buildings) };
}

/** It runs at each step of a drag, and so does without immer, which would walk through every building of the cell. */
export function moveGroup(cellId: string, group: Group, motion: Motion, ground: Ground): Edit {
  return (project) => {
    const cell = findById(project.cells, cellId);
    if (!cell) return project;
    const before = thingsOf(cell, group);
    const after = moved(before, motion, ground);
    // Lists in which nothing has moved keep their identity, so that what is cached from them stays good.
    const changed = LISTS.filter((list) => !sameValue(before[list], after[list])).map((list) => {
      const replacements = new Map(listIn(before, list).map((thing, index) => [thing, after[list][index]]));
      return [list, listIn(cell, list).map((thing) => replacements.get(thing) ?? thing)];
    });
    if (changed.length === 0) return project;
    const cells = project.cells.with(project.cells.indexOf(cell), { ...cell, ...Object.fromEntries(changed) });
    return { ...project, cells };
  };
}
