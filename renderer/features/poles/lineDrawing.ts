import { addPoleLine } from "../../../shared/edits/poleLines.ts";
import { numberedName } from "../../../shared/edits/project.ts";
import type { PoleLine } from "../../../shared/format/dressing.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { Vec2 } from "../../../shared/geometry/vector.ts";
import { round } from "../../../shared/geometry/vector.ts";
import { countLinePoles } from "../../../shared/layout/poleLines.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { newId } from "../../../shared/util/ids.ts";
import { affectsActions } from "../../editor/state/actionInputs.ts";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { SELECT_TOOL, select, useView } from "../../editor/state/view.ts";
import { streetPointUnder } from "../../editor/tools/planPoints.ts";
import type { PointerInput } from "../../viewport/pointerInput.ts";
import { poleUnder } from "./automaticPoles.ts";

export const useLineDrawing = affectsActions(
  projectStore<Pick<PoleLine, "points" | "every" | "recipe">>(() => ({ points: [], every: 30 })),
);

/** A line's point under the pointer: at a pole if there is one, so that lines can branch, else on the grid. */
export function linePointUnder(input: PointerInput, built: BuiltCell, from?: Vec2, ownId?: string): Vec2 | undefined {
  const pole = input.mod ? undefined : poleUnder(input, built.layout);
  const at = pole && (ownId === undefined || pole.source.line !== ownId) && (pole.source.station ?? pole.source).at;
  return at ? [round(at[0]), round(at[2])] : streetPointUnder(input, built, [], from);
}

export function finishLine({ cell: { id: cellId, poleLines = [] } }: BuiltCell): void {
  const { recipe, ...drawn } = useLineDrawing.getState();
  const line = { id: newId("line"), name: numberedName("Pole line", poleLines), ...drawn, ...(recipe && { recipe }) };
  if (poleLines.length >= LIMITS.poleLines || countLinePoles([...poleLines, line]) > LIMITS.polesPerCell) {
    notify(
      "error",
      "The pole line was not added",
      `A cell can have ${LIMITS.poleLines} lines and ${LIMITS.polesPerCell} poles at most.`,
    );
    return;
  }
  edit("Draw pole line", addPoleLine(cellId, line));
  select({ kind: "pole line", id: line.id });
  useView.setState({ tool: SELECT_TOOL });
}
