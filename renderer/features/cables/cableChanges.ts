import { create } from "zustand";
import type { State } from "../../../shared/format/cell.ts";
import type { Project } from "../../../shared/format/project.ts";
import { findById } from "../../../shared/util/ids.ts";
import { memoizeLast } from "../../../shared/util/memoizeLast.ts";
import { affectsActions } from "../../editor/state/actionInputs.ts";
import { useDocument } from "../../editor/state/document.ts";
import { withMeshes } from "../../editor/state/meshes.ts";
import { reportingFailure } from "../../editor/state/notices.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { useView } from "../../editor/state/view.ts";
import { type CellInput, cellInput } from "../../editor/stringing/cellJob.ts";
import { Background } from "../../workers/Background.ts";
import type { ChangedCurves, ChangesInput } from "./changesJob.ts";

export const CHANGE_COLORS = { appeared: "#35f07c", vanished: "#ff4d6a" };

export const useChangesShown = affectsActions(create(() => ({ shown: false })));

export interface CableChanges extends ChangedCurves {
  cellId: string;
  /** The name of the last edit, if there is one. */
  step?: string;
}

/** What the last undo step, or the drag in progress, did to the cables. Undefined while that is not being shown. */
export const useCableChanges = projectStore<{ changes: CableChanges | undefined }>(() => ({ changes: undefined }));

const background = new Background<ChangesInput, ChangedCurves>(
  () => new Worker(new URL("./changes.worker.ts", import.meta.url), { type: "module" }),
);

function inputFor(project: Project, cellId: string | undefined): CellInput | undefined {
  const cell = findById(project.cells, cellId);
  return cell && cellInput(withMeshes(project), cell);
}

const compare = memoizeLast(
  async (cellId: string | undefined, present: Project, past: Project, step: string | undefined, state: State) => {
    const after = inputFor(present, cellId);
    if (!after || useCableChanges.getState().changes?.cellId !== cellId)
      useCableChanges.setState({ changes: undefined });
    if (!after) return background.stop();
    const curves = await reportingFailure("The changes cannot be shown", () =>
      background.run({ before: inputFor(past, cellId), after, state }),
    );
    if (curves && shownCell() === cellId)
      useCableChanges.setState({ changes: { ...curves, cellId: after.cell.id, step } });
  },
);

function shownCell(): string | undefined {
  const { subject } = useView.getState();
  return useChangesShown.getState().shown && subject?.kind === "cell" ? subject.id : undefined;
}

export function followChanges(): void {
  const { present, mark, past } = useDocument.getState().history;
  const last = mark ?? past.at(-1);
  void compare(shownCell(), present, last?.document ?? present, last?.label, useView.getState().state);
}
