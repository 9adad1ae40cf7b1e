import { create } from "zustand";
import { editProject } from "../../../shared/edits/edit.ts";
import { namedFiles } from "../../../shared/format/namedFiles.ts";
import { textsOnDisk } from "../../../shared/format/project.ts";
import type { LoadedProject } from "../../../shared/format/readProject.ts";
import {
  createProject,
  moveToCopy,
  openStartProject,
  type ProjectFolder,
  type SavedCopy,
} from "../../../shared/ipc/project.ts";
import { settingNotKept } from "../../../shared/ipc/safety.ts";
import { call, listen } from "../../editor/state/bridge.ts";
import { currentProject, edit, isUnsaved, settleGesture, useDocument } from "../../editor/state/document.ts";
import { notify, reportingFailure, warnOfLoss, withdraw } from "../../editor/state/notices.ts";
import { OpenProject } from "../../editor/state/OpenProject.ts";
import { ask } from "../../editor/state/question.ts";
import { discardDraft } from "./drafts.ts";
import { loadProject } from "./opening.ts";
import { catchUp, warnOfBrokenFiles } from "./outsideChanges.ts";
import { pendingSave } from "./pending.ts";
import { Recovery } from "./recovery.ts";
import { inTurn } from "./turns.ts";
import { checkReadable, writeOrAsk } from "./writing.ts";

export const useStart = create(() => ({ started: false }));

const NOT_SAVED = "The project was not saved";

let open: OpenProject | undefined;

function leave(): void {
  open?.dispose();
  open = undefined;
}

function adopt(folder: string, loaded: LoadedProject): Recovery {
  leave();
  open = new OpenProject(folder, loaded);
  if (loaded.broken.length > 0) warnOfBrokenFiles(loaded.broken);
  return new Recovery(open);
}

async function writeChanges(): Promise<boolean> {
  settleGesture();
  if (!(await catchUp())) return false;
  const { changes, saved, refused } = pendingSave();
  const broken = [...refused, ...changes.map(({ path }) => path).filter((path) => saved.broken.includes(path))];
  if (broken.length > 0) throw new Error(`${broken.join(", ")} is broken and would be overwritten. Mend it first.`);
  await checkReadable(changes, saved);
  if (!(await writeOrAsk(changes))) return false;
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

/** A scene outside the project stays where it is, so the way to it changes. */
function followScenes({ newPaths }: SavedCopy): void {
  const paths = new Map(newPaths);
  const repoint = editProject(({ cells }) => {
    for (const { source } of cells) if (source) source.file = paths.get(source.file) ?? source.file;
  });
  edit("Find the scenes from the new folder", repoint);
}

async function copyAndMove(): Promise<SavedCopy | undefined> {
  // From the text in memory, so that it works even when the project's own folder has gone.
  const { project, sources, broken, brokenFiles } = useDocument.getState().saved;
  const texts = textsOnDisk([...sources.values(), ...brokenFiles]);
  const files = [...texts].map(([path, text]) => ({ path, text }));
  const copy = await call(moveToCopy, { files, named: namedFiles(project, currentProject()) });
  if (!copy) return undefined;
  useDocument.setState({ folder: copy.folder });
  followScenes(copy);
  const missing = [...copy.leftBehind, ...broken.filter((path) => !texts.has(path))];
  if (missing.length > 0) {
    const detail = `${missing.join(", ")}. They cannot be read, or are links that lead out of the project.`;
    warnOfLoss("Some files were not copied", detail);
  }
  return copy;
}

export async function saveAs(): Promise<void> {
  settleGesture();
  const copy = await inTurn(() => reportingFailure("The project was not copied", copyAndMove));
  if (copy && (await save())) notify("done", "Saved", copy.folder);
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
  // An edit that is made while a slow save runs is not in it.
  return answer === "Save" ? (await save()) && mayLeaveProject() : answer !== undefined;
}

/** Leaves the open project for the one that `opener` gives. */
export async function openProject(opener: () => Promise<ProjectFolder | undefined>): Promise<void> {
  if (!(await mayLeaveProject())) return;
  const recovery = await inTurn(async () => {
    let hasMoved = false;
    const opened = await reportingFailure("The project could not be opened", () =>
      loadProject(opener, () => {
        hasMoved = true;
      }),
    );
    // Once the main process is in the new folder, the old project cannot stay.
    if (!hasMoved) return undefined;
    await discardDraft();
    if (opened) return adopt(opened.read.folder, opened.loaded);
    leave();
    return undefined;
  });
  useStart.setState({ started: true });
  await recovery?.start();
}

/** Asks for a folder and makes a project there, unless one is open. Says whether there is one now. */
export async function needProject(): Promise<boolean> {
  const isOpen = (): boolean => useDocument.getState().folder !== undefined;
  if (!isOpen()) await openProject(() => call(createProject));
  return isOpen();
}

/** Says whether it closed. */
export async function closeProject(): Promise<boolean> {
  if (!(await mayLeaveProject())) return false;
  await discardDraft();
  leave();
  return true;
}

export function start(): Promise<void> {
  listen(settingNotKept, (cause) => notify("warning", "A setting will not be remembered", cause));
  return openProject(() => call(openStartProject));
}
