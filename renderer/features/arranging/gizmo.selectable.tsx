import { Move3d } from "lucide-react";
import { addScaled, type Vec3 } from "../../../shared/geometry/vector.ts";
import { findById } from "../../../shared/util/ids.ts";
import { useView } from "../../editor/state/view.ts";
import { ARROWS, type GizmoHandle, gizmoPivot, gizmoSize, RING } from "../../editor/tools/gizmoShape.ts";
import { axisDrag, turnDrag } from "../../editor/tools/groupDrag.ts";
import { hitLine } from "../../editor/tools/hitTest.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";

/** The handles that move and turn the selected buildings. They are never selected, and gizmo.layer.tsx draws them. */
export const selectable: Selectable = {
  kind: "gizmo",
  noun: "handle",
  icon: Move3d,
  subjects: ["cell"],
  order: 0,
  isHandle: true,
  hitTest(input, built) {
    const pivot = gizmoPivot(built, useView.getState());
    if (!pivot) return undefined;
    const size = gizmoSize(pivot, input.ray.origin);
    const linesOf = ({ line }: GizmoHandle): Vec3[][] => [line.map((point) => addScaled(pivot, point, size))];
    const handle = hitLine(ARROWS, linesOf, input) ?? hitLine([RING], linesOf, input);
    return handle && { kind: "gizmo", id: handle.id };
  },
  points: () => undefined,
  drag({ id }, input, built) {
    const axis = findById(ARROWS, id)?.axis;
    return axis === undefined ? turnDrag(input, built) : axisDrag(axis, input, built);
  },
  Inspector: () => null,
  Highlight: () => null,
};
