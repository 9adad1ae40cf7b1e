import { forgetDraft, keepDraft, type SpentDraft } from "../../../shared/ipc/safety.ts";
import { call } from "../../editor/state/bridge.ts";
import { isUnsaved, useDocument } from "../../editor/state/document.ts";
import { reportingFailure, withdraw } from "../../editor/state/notices.ts";
import type { OpenProject } from "../../editor/state/OpenProject.ts";
import { pendingChanges } from "./pending.ts";

/** A crash loses at most this much of the latest work. */
const DRAFT_DELAY_MS = 500;
const NO_DRAFT = "No copy of the unsaved work could be kept";

let id: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** Recovered drafts. Each is the only copy of its edits until a newer draft is on disk, or they are saved. */
const recovered = new Set<SpentDraft>();

async function forget(drafts: readonly SpentDraft[]): Promise<void> {
  for (const draft of drafts) {
    await call(forgetDraft, draft);
    recovered.delete(draft);
  }
}

/** For when the work is saved, or the designer has chosen to lose it. */
export async function discardDraft(): Promise<void> {
  clearTimeout(timer);
  const spent = [...recovered, ...(id ? [{ id }] : [])];
  [id, timer] = [undefined, undefined];
  recovered.clear();
  await reportingFailure("An old copy of unsaved work could not be removed", () => forget(spent));
}

async function writeDraft(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  if (!isUnsaved()) return discardDraft();
  id ??= crypto.randomUUID();
  const [own, included, { name }] = [id, [...recovered], useDocument.getState().saved.project];
  const changes = await pendingChanges();
  // A later draft may have taken its place, or it may have been discarded, while it was printed.
  if (!changes || id !== own) return;
  await call(keepDraft, { id, name, changes });
  withdraw(NO_DRAFT);
  await forget(included);
}

export const keepDraftNow = (): Promise<void> => reportingFailure(NO_DRAFT, writeDraft);

/** Call it once the draft's edits are in the document. */
export function supersede(draft: SpentDraft): Promise<void> {
  recovered.add(draft);
  return keepDraftNow();
}

/** Keeps a copy of unsaved edits outside the project, for the next start to offer after a crash. */
export function keepDrafts(project: OpenProject): void {
  project.watch(useDocument, ({ history, saved }, previous) => {
    if (history.mark || (history === previous.history && saved === previous.saved)) return;
    timer ??= setTimeout(keepDraftNow, DRAFT_DELAY_MS);
  });
  project.onClose(() => {
    clearTimeout(timer);
    [id, timer] = [undefined, undefined];
    recovered.clear();
  });
}
