import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { pivotOf } from "../../../shared/things/things.ts";
import { apparentDistance } from "../../viewport/camera.ts";
import { selectedThings, unlockedSelection } from "../state/group.ts";
import { SELECT_TOOL, type ViewState } from "../state/view.ts";

export interface GizmoHandle {
  id: string;
  color: string;
  /** About the pivot, for a gizmo of size 1. */
  line: Vec3[];
  /** The world axis that it moves along. The ring has none. */
  axis?: number;
}

const RING_RADIUS = 0.72;
const RING_STEPS = 48;

const arrow = (id: string, axis: number, color: string): GizmoHandle => ({
  id,
  axis,
  color,
  line: [0.16, 1.1].map((reach) => [0, 0, 0].with(axis, reach) as Vec3),
});

export const ARROWS = [arrow("x", 0, "#ff5d6c"), arrow("y", 1, "#7ddc5a"), arrow("z", 2, "#4d9dff")];

export const RING: GizmoHandle = {
  id: "turn",
  color: "#5fe3e0",
  line: Array.from({ length: RING_STEPS + 1 }, (_, i) => {
    const angle = (i / RING_STEPS) * 2 * Math.PI;
    return [RING_RADIUS * Math.cos(angle), 0, RING_RADIUS * Math.sin(angle)];
  }),
};

/** It keeps one size on the screen. */
export const gizmoSize = (pivot: Vec3, eye: Vec3): number => apparentDistance(pivot, eye) * 0.13;

/** Where the gizmo stands, if it is shown. */
export function gizmoPivot(
  built: BuiltCell,
  { tool, selection }: Pick<ViewState, "tool" | "selection">,
): Vec3 | undefined {
  if (tool !== SELECT_TOOL || !selection.some(({ kind }) => kind === "building")) return undefined;
  const things = selectedThings(built, unlockedSelection(selection));
  return things.buildings.length > 0 ? pivotOf(things) : undefined;
}
