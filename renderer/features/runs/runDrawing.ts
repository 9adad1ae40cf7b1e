import { addThing } from "../../../shared/edits/dressing.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import { numberedName } from "../../../shared/edits/project.ts";
import type { Run, StretchKind } from "../../../shared/format/dressing.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { newId } from "../../../shared/util/ids.ts";
import { affectsActions } from "../../editor/state/actionInputs.ts";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { SELECT_TOOL, select, useView } from "../../editor/state/view.ts";
import type { RunAnchor } from "./runAnchor.ts";

/** A point that has been clicked, and how the run gets to it. */
export interface PlacedAnchor extends RunAnchor {
  kind: StretchKind;
}

interface RunDrawing {
  placed: PlacedAnchor[];
  /** Made beforehand, so that the preview has the rolls that the run will have. */
  id: string;
  style?: string;
}

export const useRunDrawing = affectsActions(projectStore<RunDrawing>(() => ({ placed: [], id: newId("run") })));

export function runThrough(anchors: readonly PlacedAnchor[], { id, style }: Omit<RunDrawing, "placed">): Run {
  const stretches = anchors.slice(1).map(({ kind }) => kind);
  return {
    id,
    points: anchors.map(({ point }) => point),
    ...(stretches.some((kind) => kind !== "hang") && { stretches }),
    ...(style !== undefined && { style }),
  };
}

export function finishRun({ cell }: BuiltCell): void {
  const { placed, ...drawing } = useRunDrawing.getState();
  const { runs = [] } = cell;
  if (runs.length >= LIMITS.runs) {
    notify("error", "The run was not added", `A cell can have ${LIMITS.runs} runs at most.`);
    return;
  }
  const { id, ...run } = runThrough(placed, drawing);
  const pins = placed.flatMap(({ pin }) => pin ?? []);
  edit("Draw run", inSequence(...pins, addThing(cell.id, "runs", { id, name: numberedName("Run", runs), ...run })));
  useRunDrawing.setState({ placed: [], id: newId("run") });
  select({ kind: "run", id });
  useView.setState({ tool: SELECT_TOOL });
}
