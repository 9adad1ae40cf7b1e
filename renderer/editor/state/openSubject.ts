import type { Cell } from "../../../shared/format/cell.ts";
import { findById } from "../../../shared/util/ids.ts";
import { currentProject, useDocument } from "./document.ts";
import type { OpenProject } from "./OpenProject.ts";
import { type Subject, showSubject, useView } from "./view.ts";

/** The cells that have been open, the latest first. */
let visited: string[] = [];
/** Cells and recipes that were deleted while open. Each is opened again if undo brings it back. */
let lost: Subject[] = [];

function exists({ kind, id }: Subject): boolean {
  const { cells, recipes } = currentProject();
  return (kind === "cell" ? findById(cells, id) : findById(recipes, id)) !== undefined;
}

/** The cell that was open last and is still there, or else the project's first. */
export function lastCell(): Cell | undefined {
  const { cells } = currentProject();
  return visited.map((id) => findById(cells, id)).find(Boolean) ?? cells.at(0);
}

/** Switches to the last cell when the open subject is deleted, and back again when undo or redo restores it. */
function followDocument(): void {
  const { subject } = useView.getState();
  const back = lost.find(exists);
  const isGone = subject !== undefined && !exists(subject);
  lost = [...(isGone ? [subject] : []), ...lost.filter((each) => !exists(each))];
  const cell = lastCell();
  if (back) showSubject(back);
  else if (isGone || !subject) showSubject(cell && { kind: "cell", id: cell.id });
}

export function subjectService(project: OpenProject): void {
  project.watch(useView, ({ subject }, before) => {
    if (subject === before.subject || subject?.kind !== "cell") return;
    visited = [subject.id, ...visited.filter((id) => id !== subject.id)];
  });
  project.watch(useDocument, ({ history }, before) => history.present === before.history.present || followDocument());
  project.onClose(() => {
    [visited, lost] = [[], []];
  });
}
