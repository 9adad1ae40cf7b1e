import { create } from "zustand";
import { readProject } from "../../shared/format/readProject.ts";
import { planSave } from "../../shared/format/writeProject.ts";
import { moveToCopy, openStartProject, type ProjectFolder, saveProject } from "../../shared/ipc/project.ts";
import { call } from "./bridge.ts";
import { currentProject, isUnsaved, loadDocument, settleGesture, useDocument } from "./document.ts";
import { notify, reportingFailure } from "./notices.ts";
import { ask } from "./question.ts";
import { showSubject, useView } from "./view.ts";

export const useStart = create(() => ({ started: false }));

function adopt({ folder, files, unreadable }: ProjectFolder): void {
  const loaded = readProject(files, unreadable);
  const [cell] = loaded.project.cells;
  showSubject(undefined);
  loadDocument(folder, loaded);
  showSubject(cell && { kind: "cell", id: cell.id });
  useView.setState({ state: cell?.state ?? "taut" });
  if (loaded.broken.length > 0) {
    notify(
      "warning",
      "Some files could not be read",
      `${loaded.broken.join(", ")}. They are left alone; Problems says why.`,
    );
  }
}

async function writeChanges(): Promise<true> {
  settleGesture();
  const { folder } = useDocument.getState();
  const { changes, saved, refused } = planSave(useDocument.getState().saved, currentProject());
  if (refused.length > 0) throw new Error(`${refused.join(", ")} is broken and would be overwritten. Mend it first.`);
  await call(saveProject, changes);
  if (useDocument.getState().folder === folder) useDocument.setState({ saved });
  return true;
}

let saving: Promise<unknown> = Promise.resolve();

/** Says whether the work is now on disk. Each save waits for the last, since it edits the text that that one left. */
export function save(): Promise<boolean> {
  const done = saving.then(() => reportingFailure("The project was not saved", writeChanges)).then(Boolean);
  saving = done;
  return done;
}

export async function saveAs(): Promise<void> {
  const folder = await reportingFailure("The project was not copied", () => call(moveToCopy));
  if (folder === undefined) return;
  useDocument.setState({ folder });
  if (await save()) notify("done", "Saved", folder);
}

/** Offers to save unsaved work, and says whether it is all right to go on. */
export async function mayLeaveProject(): Promise<boolean> {
  if (!isUnsaved()) return true;
  const answer = await ask({
    title: `Save the changes to “${currentProject().name}”?`,
    detail: "If you don’t save, they will be lost.",
    answers: ["Don’t save", "Save"],
  });
  return answer === "Save" ? save() : answer !== undefined;
}

/** Leaves the open project for the one that `opener` gives. */
export async function openProject(opener: () => Promise<ProjectFolder | undefined>): Promise<void> {
  if (!(await mayLeaveProject())) return;
  await saving;
  const read = await reportingFailure("The project could not be opened", opener);
  if (read) adopt(read);
}

export async function closeProject(): Promise<void> {
  if (!(await mayLeaveProject())) return;
  showSubject(undefined);
  loadDocument(undefined);
}

export async function start(): Promise<void> {
  await openProject(() => call(openStartProject));
  useStart.setState({ started: true });
}
