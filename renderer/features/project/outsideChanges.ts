import { type FileKey, type Project, type Sources, textsOnDisk } from "../../../shared/format/project.ts";
import type { LoadedProject } from "../../../shared/format/readProject.ts";
import { type Reconciled, reconcile } from "../../../shared/format/reconcile.ts";
import type { ProjectFolder } from "../../../shared/ipc/project.ts";
import { filesChanged, readAgain, setAside } from "../../../shared/ipc/safety.ts";
import { hasMarkers } from "../../../shared/merge/markers.ts";
import { call, listen } from "../../editor/state/bridge.ts";
import { currentProject, gestureEnded, replaceProject, useDocument } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import type { OpenProject } from "../../editor/state/OpenProject.ts";
import { ask } from "../../editor/state/question.ts";
import { beginTask } from "../../editor/state/tasks.ts";
import { parseProject } from "./parsing.ts";
import { pendingSave } from "./pending.ts";
import { inTurn } from "./turns.ts";

const RETRY_MS = 300;

function isAsSaved({ files, unreadable }: ProjectFolder, { sources, brokenFiles, broken }: LoadedProject): boolean {
  const known = textsOnDisk([...sources.values(), ...brokenFiles]);
  const unchanged = files.length === known.size && files.every(({ path, text }) => known.get(path) === text);
  return unchanged && unreadable.length === broken.length - brokenFiles.length;
}

const filesOf = (keys: readonly FileKey[], sources: Sources) => keys.flatMap((key) => sources.get(key) ?? []);

/** Whichever side loses goes to the backups. Undefined if the designer puts the choice off. */
async function settleClashes({ clashes, saved, keepingMine, takingTheirs }: Reconciled): Promise<Project | undefined> {
  const [mine, theirs] = [filesOf(clashes, pendingSave().saved.sources), filesOf(clashes, saved.sources)];
  const paths = [...new Set([...mine, ...theirs].map(({ path }) => path))];
  const answer = await ask({
    title: "Files changed outside clash with your unsaved edits",
    detail: `${paths.join(", ")}. The version that you do not choose is kept in the project’s .spanwright/backups folder.`,
    answers: ["Use the files", "Keep my edits"],
  });
  if (answer === undefined) return undefined;
  await call(setAside, answer === "Keep my edits" ? theirs : mine);
  return answer === "Keep my edits" ? keepingMine : takingTheirs;
}

/** Brings in what has changed on disk. Says whether the editor is now in step with it. Call it in turn. */
export async function catchUp(): Promise<boolean> {
  const read = await call(readAgain);
  const { saved, folder } = useDocument.getState();
  if (read.folder !== folder || isAsSaved(read, saved)) return true;
  const task = beginTask("Reading the files that changed");
  const disk = await parseProject(read, task.report).finally(task.end);
  await gestureEnded();
  if (useDocument.getState().saved !== saved) return false;
  const edited = currentProject();
  const result = reconcile(saved, edited, disk);
  const project = result.clashes.length > 0 ? await settleClashes(result) : result.keepingMine;
  if (!project) return false;
  if (currentProject() !== edited) return catchUp();
  // An undo step, so the editor's side can be had back too.
  replaceProject("Reload from disk", project);
  useDocument.setState({ saved: result.saved });
  const newlyBroken = disk.broken.filter((path) => !saved.broken.includes(path));
  if (newlyBroken.length > 0) warnOfBrokenFiles(newlyBroken);
  else if (project !== edited) notify("done", "Reloaded files that changed outside");
  return true;
}

export function warnOfBrokenFiles(broken: readonly string[]): void {
  // An unfinished merge has a bar of its own.
  const merging = useDocument.getState().saved.brokenFiles.filter(({ text }) => hasMarkers(text));
  const paths = broken.filter((path) => !merging.some((file) => file.path === path));
  if (paths.length === 0) return;
  notify("warning", "Some files could not be read", `${paths.join(", ")}. They are left alone; Problems says why.`);
}

function onFilesChanged(): void {
  const { folder, history } = useDocument.getState();
  // Not in the middle of a drag.
  if (history.mark) setTimeout(onFilesChanged, RETRY_MS);
  else if (folder !== undefined)
    inTurn(catchUp).catch((error) => notify("warning", "The project could not be read again", error.message));
}

export const followOutsideChanges = (project: OpenProject): void =>
  project.onClose(listen(filesChanged, onFilesChanged));
