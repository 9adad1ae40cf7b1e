import { create } from "zustand";
import { numberedName } from "../../../shared/edits/project.ts";
import { addStreet } from "../../../shared/edits/streets.ts";
import type { Vec2 } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { newId } from "../../../shared/util/ids.ts";
import { affectsActions } from "../../editor/state/actionInputs.ts";
import { edit } from "../../editor/state/document.ts";
import { SELECT_TOOL, select, useView } from "../../editor/state/view.ts";

export const useStreetDrawing = affectsActions(
  create<{ points: Vec2[]; width: number }>(() => ({ points: [], width: 8 })),
);

export function finishStreet({ cell }: BuiltCell): void {
  const { points, width } = useStreetDrawing.getState();
  const id = newId("street");
  edit("Draw street", addStreet(cell.id, { id, name: numberedName("Street", cell.streets), points, width }));
  select({ kind: "street", id });
  useView.setState({ tool: SELECT_TOOL });
}
