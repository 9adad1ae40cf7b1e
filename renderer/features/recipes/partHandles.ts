import type { BoxFace } from "../../../shared/edits/parts.ts";
import { AXES, alongAxis, type BaseBox } from "../../../shared/geometry/bounds.ts";
import { addScaled, distance, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { Box } from "../../../shared/layout/placeBuilding.ts";
import { pointInBox } from "../../../shared/layout/resolveFixing.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { SELECT_TOOL, type ViewState } from "../../editor/state/view.ts";
import { ARROWS } from "../../editor/tools/gizmoShape.ts";
import { hitLine, hitPoint } from "../../editor/tools/hitTest.ts";
import type { PointerInput } from "../../editor/tools/tool.ts";
import { copiesOf } from "./specimen.ts";

export interface PartHandle extends BoxFace {
  kind: "resize" | "move";
}

/** A knob on each face resizes; an arrow out of the three high faces moves. */
export const HANDLES: readonly PartHandle[] = AXES.flatMap((axis): PartHandle[] => [
  { kind: "resize", axis, side: 1 },
  { kind: "resize", axis, side: -1 },
  { kind: "move", axis, side: 1 },
]);

export const AXIS_COLORS = ARROWS.map(({ color }) => color);

/** Where an arrow starts and ends, as shares of its distance from the eye, so that it has one size on the screen. */
export const ARROW = { from: 0.022, to: 0.1 };

export const faceCentre = (box: BaseBox, { axis, side }: BoxFace): Vec3 =>
  pointInBox(box, [0.5, 0.5, 0.5].with(axis, (side + 1) / 2) as Vec3);

/** Handles show on a part that is selected alone, and on the first of its copies. */
export function boxWithHandles(built: BuiltCell, { tool, selection }: ViewState): Box | undefined {
  const isAlone = tool === SELECT_TOOL && selection.length === 1 && selection[0].kind === "part";
  return isAlone ? copiesOf(built, selection[0].id).at(0) : undefined;
}

export function handleUnder(input: PointerInput, box: BaseBox): PartHandle | undefined {
  const arrowOf = (handle: PartHandle): Vec3[][] => {
    const root = faceCentre(box, handle);
    const away = distance(root, input.ray.origin);
    return [[ARROW.from, ARROW.to].map((share) => addScaled(root, alongAxis(handle.axis), share * away))];
  };
  const ofKind = (kind: PartHandle["kind"]): PartHandle[] => HANDLES.filter((handle) => handle.kind === kind);
  return (
    hitPoint(ofKind("resize"), (handle) => faceCentre(box, handle), input) ?? hitLine(ofKind("move"), arrowOf, input)
  );
}
