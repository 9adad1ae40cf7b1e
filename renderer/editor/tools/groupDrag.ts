import { type Motion, moveGroup } from "../../../shared/edits/motion.ts";
import { sameValue } from "../../../shared/format/patchText.ts";
import { yawAlong } from "../../../shared/geometry/frame.ts";
import type { Ray } from "../../../shared/geometry/solid.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { hitGround } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { withoutRiders } from "../../../shared/things/riders.ts";
import { pivotOf, thingsOf } from "../../../shared/things/things.ts";
import { nounOf, selectedGroup, selectedThings, unlockedSelection } from "../state/group.ts";
import { snapAngle, snapLength } from "../state/snapping.ts";
import { editDrag } from "./editDrag.ts";
import { lastPointer } from "./interaction.ts";
import { alongLine, onPlane } from "./rays.ts";
import type { Drag, PointerInput } from "./tool.ts";

/** Where a ray meets the level plane at `height`. */
export const onLevel = (ray: Ray, height: number): Vec3 | undefined => hitGround(() => height, ray)?.at;

function groupDrag(verb: string, built: BuiltCell, motionAt: (input: PointerInput) => Motion | undefined): Drag {
  const group = selectedGroup(unlockedSelection());
  const pivot = pivotOf(thingsOf(built.cell, group));
  let last: Motion | undefined;
  let pointer: PointerInput | undefined;
  let turned = 0;
  const drag = editDrag(`${verb} ${nounOf(group)}`, (input) => {
    const dragged = motionAt(input);
    const motion = dragged && { pivot, ...dragged, yaw: (dragged.yaw ?? 0) + turned };
    pointer = input;
    // With snapping, most events land where the last one did.
    if (!motion || sameValue(motion, last)) return undefined;
    last = motion;
    return moveGroup(built.cell.id, group, motion, built.layout.ground);
  });
  function turn(yaw: number): void {
    turned += yaw;
    const input = pointer ?? lastPointer();
    if (input) drag.update(input);
  }
  return { ...drag, turn };
}

/** Slides the selection over the ground, holding it at `grip`. `lead` is the point that lands on the grid. */
export function slideDrag(grip: Vec3, lead: Vec3, built: BuiltCell): Drag {
  return groupDrag("Move", built, ({ ray, mod }) => {
    // From the front or the side, the level plane is seen edge on.
    const to = Math.abs(ray.direction[1]) < 1e-3 ? onPlane(ray, grip, ray.direction) : onLevel(ray, grip[1]);
    if (!to) return undefined;
    const along = (axis: number): number => snapLength(lead[axis] + to[axis] - grip[axis], mod) - lead[axis];
    return { shift: [along(0), 0, along(2)] };
  });
}

export function axisDrag(axis: number, press: PointerInput, built: BuiltCell): Drag {
  const things = selectedThings(built, unlockedSelection());
  const pivot = pivotOf(things);
  const lead = withoutRiders(things.buildings)[0]?.at ?? pivot;
  // Heights snap from the ground, so that a building can be set down again on a slope.
  const start = lead[axis] - (axis === 1 ? built.layout.ground(lead[0], lead[2]) : 0);
  const from = alongLine(press.ray, pivot, axis);
  return groupDrag("Move", built, ({ ray, mod }) => {
    const to = alongLine(ray, pivot, axis);
    if (from === undefined || to === undefined) return undefined;
    return { shift: [0, 0, 0].with(axis, snapLength(start + to - from, mod) - start) as Vec3 };
  });
}

export function turnDrag(press: PointerInput, built: BuiltCell): Drag {
  const pivot = pivotOf(selectedThings(built, unlockedSelection()));
  function bearing({ ray }: PointerInput): number | undefined {
    const at = onLevel(ray, pivot[1]);
    return at && yawAlong(at[0] - pivot[0], at[2] - pivot[2]);
  }
  const from = bearing(press);
  return groupDrag("Turn", built, (input) => {
    const to = bearing(input);
    return from === undefined || to === undefined ? undefined : { pivot, yaw: snapAngle(to - from, input.mod) };
  });
}
