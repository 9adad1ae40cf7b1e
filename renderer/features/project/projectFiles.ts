import { create } from "zustand";
import type { LoadedProject } from "../../../shared/format/readProject.ts";
import { moveToCopy, openStartProject, type ProjectFolder, saveProject } from "../../../shared/ipc/project.ts";
import { call } from "../../editor/state/bridge.ts";
import { currentProject, isUnsaved, settleGesture, useDocument } from "../../editor/state/document.ts";
import { notify, reportingFailure, withdraw } from "../../editor/state/notices.ts";
import { OpenProject } from "../../editor/state/OpenProject.ts";
import { ask } from "../../editor/state/question.ts";
import { discardDraft, offerDraft } from "./drafts.ts";
import { loadProject } from "./opening.ts";
import { catchUp, warnOfBrokenFiles } from "./outsideChanges.ts";
import { pendingSave } from "./pending.ts";
import { inTurn } from "./turns.ts";

export const useStart = create(() => ({ started: false }));

const NOT_SAVED = "The project was not saved";

let open: OpenProject | undefined;

function leave(): void {
  open?.dispose();
  open = undefined;
}

function adopt(folder: string, loaded: LoadedProject): void {
  leave();
  open = new OpenProject(folder, loaded);
  if (loaded.broken.length > 0) warnOfBrokenFiles(loaded.broken);
}

async function writeChanges(): Promise<boolean> {
  settleGesture();
  if (!(await catchUp())) return false;
  const { changes, saved, refused } = pendingSave();
  const broken = [...refused, ...changes.map(({ path }) => path).filter((path) => saved.broken.includes(path))];
  if (broken.length > 0) throw new Error(`${broken.join(", ")} is broken and would be overwritten. Mend it first.`);
  await call(saveProject, changes);
  useDocument.setState({ saved });
  withdraw(NOT_SAVED);
  return true;
}

/** Says whether the work is now on disk. */
export function save(): Promise<boolean> {
  // Here too, since a reload that has the turn waits for the gesture to end.
  settleGesture();
  return inTurn(() => reportingFailure(NOT_SAVED, writeChanges)).then(Boolean);
}

export async function saveAs(): Promise<void> {
  // From the text in memory, so that it works even when the project's own folder has gone.
  const { sources, brokenFiles } = useDocument.getState().saved;
  const files = [...sources.values(), ...brokenFiles];
  const folder = await inTurn(() => reportingFailure("The project was not copied", () => call(moveToCopy, files)));
  if (folder === undefined) return;
  useDocument.setState({ folder });
  if (await save()) notify("done", "Saved", folder);
}

/** Offers to save unsaved work, and says whether it is all right to go on. */
async function mayLeaveProject(): Promise<boolean> {
  settleGesture();
  await inTurn(async () => undefined);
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
  const read = await inTurn(async () => {
    let hasMoved = false;
    const opened = await reportingFailure("The project could not be opened", () =>
      loadProject(opener, () => {
        hasMoved = true;
      }),
    );
    // Once the main process is in the new folder, the old project cannot stay.
    if (!hasMoved) return undefined;
    await discardDraft();
    if (opened) adopt(opened.read.folder, opened.loaded);
    else leave();
    return opened?.read;
  });
  useStart.setState({ started: true });
  if (read) await reportingFailure("The unsaved edits could not be recovered", () => offerDraft(read));
}

/** Says whether it closed. */
export async function closeProject(): Promise<boolean> {
  if (!(await mayLeaveProject())) return false;
  await discardDraft();
  leave();
  return true;
}

export const start = (): Promise<void> => openProject(() => call(openStartProject));
