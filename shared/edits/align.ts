import type { Bounds } from "../geometry/bounds.ts";
import { alongAxis, sizeOf, unionOf } from "../geometry/bounds.ts";
import type { Ground } from "../layout/ground.ts";
import type { Group } from "../things/things.ts";
import type { Edit } from "./edit.ts";
import { inSequence } from "./edit.ts";
import { moveGroup } from "./motion.ts";

/** Something that moves as one: a thing, or a named group. */
export interface Piece {
  group: Group;
  bounds: Bounds;
}

/** To one side of them all, to their middle, or with even gaps between the two outermost. */
export type Alignment = "min" | "centre" | "max" | "spread";

/** How far each moves along an axis. */
export function alignmentShifts(all: readonly Bounds[], axis: number, how: Alignment): number[] {
  const whole = unionOf(all);
  const middle = ({ min, max }: Bounds): number => (min[axis] + max[axis]) / 2;
  if (how === "centre") return all.map((each) => middle(whole) - middle(each));
  if (how !== "spread") return all.map((each) => whole[how][axis] - each[how][axis]);
  const order = all.toSorted((a, b) => middle(a) - middle(b));
  const filled = all.reduce((sum, each) => sum + sizeOf(each)[axis], 0);
  let next = order[0].min[axis];
  const gap = (order[order.length - 1].max[axis] - next - filled) / Math.max(1, all.length - 1);
  const shifts = new Map<Bounds, number>();
  for (const each of order) {
    shifts.set(each, next - each.min[axis]);
    next += sizeOf(each)[axis] + gap;
  }
  return all.map((each) => shifts.get(each) ?? 0);
}

export function alignPieces(
  cellId: string,
  pieces: readonly Piece[],
  axis: number,
  how: Alignment,
  ground: Ground,
): Edit {
  const shifts = alignmentShifts(
    pieces.map(({ bounds }) => bounds),
    axis,
    how,
  );
  return inSequence(
    ...pieces.map(({ group }, index) => moveGroup(cellId, group, { shift: alongAxis(axis, shifts[index]) }, ground)),
  );
}
