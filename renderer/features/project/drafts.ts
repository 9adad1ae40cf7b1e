import type { LoadedProject } from "../../../shared/format/readProject.ts";
import type { ProjectFolder } from "../../../shared/ipc/project.ts";
import { type Draft, findDraft, forgetDraft, keepDraft } from "../../../shared/ipc/safety.ts";
import { call } from "../../editor/state/bridge.ts";
import { edit, isUnsaved, useDocument } from "../../editor/state/document.ts";
import { reportingFailure } from "../../editor/state/notices.ts";
import type { OpenProject } from "../../editor/state/OpenProject.ts";
import { ask } from "../../editor/state/question.ts";
import { parseProject } from "./parsing.ts";
import { pendingChanges } from "./pending.ts";
import { inTurn } from "./turns.ts";

/** A crash loses at most this much of the latest work. */
const DRAFT_DELAY_MS = 500;

let id: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** For when the work is saved, or the designer has chosen to lose it. */
export async function discardDraft(): Promise<void> {
  clearTimeout(timer);
  const old = id;
  [id, timer] = [undefined, undefined];
  if (old) await call(forgetDraft, old);
}

async function writeDraft(): Promise<void> {
  timer = undefined;
  if (!isUnsaved()) return discardDraft();
  id ??= crypto.randomUUID();
  const own = id;
  const changes = await pendingChanges();
  // It may have been discarded while it was printed.
  if (changes && id === own) await call(keepDraft, { id, changes });
}

/** Keeps a copy of unsaved edits outside the project, for the next start to offer after a crash. */
export function keepDrafts(project: OpenProject): void {
  project.watch(useDocument, ({ history, saved }, previous) => {
    if (history.mark || (history === previous.history && saved === previous.saved)) return;
    timer ??= setTimeout(
      () => reportingFailure("No copy of the unsaved work could be kept", writeDraft),
      DRAFT_DELAY_MS,
    );
  });
}

function withChanges({ files, unreadable }: ProjectFolder, { changes }: Draft): Promise<LoadedProject> {
  const changed = new Set(changes.map(({ path }) => path));
  const written = changes.flatMap(({ path, text }) => (text === undefined ? [] : [{ path, text }]));
  return parseProject({ files: [...files.filter(({ path }) => !changed.has(path)), ...written], unreadable });
}

export async function offerDraft(read: ProjectFolder): Promise<void> {
  const draft = await call(findDraft);
  if (!draft) return;
  const onDisk = new Map(read.files.map(({ path, text }) => [path, text]));
  const lost = draft.changes.filter(({ path, text }) => onDisk.get(path) !== text);
  const since = lost.filter(({ path, expected }) => onDisk.get(path) !== expected).map(({ path }) => path);
  const warning = since.length > 0 ? ` ${since.join(", ")} changed on disk since; Undo takes you back to that.` : "";
  const question = {
    title: "Recover unsaved edits?",
    detail: `Spanwright stopped with edits from ${new Date(draft.time).toLocaleString()} still unsaved.${warning}`,
    answers: ["Discard them", "Recover"] as const,
  };
  const answer = lost.length > 0 ? await ask(question) : "Discard them";
  if (answer === undefined) return;
  if (answer === "Recover") {
    const { project } = await inTurn(() => withChanges(read, draft));
    if (useDocument.getState().folder !== read.folder) return;
    edit("Recover unsaved edits", () => project);
    await writeDraft();
  }
  await call(forgetDraft, draft.id);
}
