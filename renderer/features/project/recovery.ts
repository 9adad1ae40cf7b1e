import { type Project, textsOnDisk } from "../../../shared/format/project.ts";
import { isUnreadable, type LoadedProject } from "../../../shared/format/readProject.ts";
import { reconcile } from "../../../shared/format/reconcile.ts";
import type { FileChange } from "../../../shared/format/writeProject.ts";
import type { GuardedChange } from "../../../shared/ipc/project.ts";
import { type FoundDraft, findDraft, forgetDraft, setAside } from "../../../shared/ipc/safety.ts";
import { call } from "../../editor/state/bridge.ts";
import { currentProject, gestureEnded, replaceProject, useDocument } from "../../editor/state/document.ts";
import { reportingFailure, warnOfLoss, withdraw } from "../../editor/state/notices.ts";
import type { OpenProject } from "../../editor/state/OpenProject.ts";
import { ask } from "../../editor/state/question.ts";
import { supersede } from "./drafts.ts";
import { parseProject } from "./parsing.ts";
import { pendingSave } from "./pending.ts";
import { replay } from "./replay.ts";
import { inTurn } from "./turns.ts";

const NOT_RECOVERED = "The unsaved edits could not be recovered";
const WAITING = "Some unsaved edits are waiting";

const pathsOf = (changes: readonly FileChange[]): string[] => changes.map(({ path }) => path);
const savedTexts = (): Map<string, string> => textsOnDisk(useDocument.getState().saved.sources.values());
const isBroken = ({ path }: FileChange): boolean => isUnreadable(useDocument.getState().saved, path);

function parseWith(texts: ReadonlyMap<string, string>, changes: readonly FileChange[]): Promise<LoadedProject> {
  const all = new Map<string, string | undefined>([
    ...texts,
    ...changes.map(({ path, text }) => [path, text] as const),
  ]);
  const files = [...all].flatMap(([path, text]) => (text === undefined ? [] : [{ path, text }]));
  return parseProject({ files, unreadable: [] });
}

/** The document as it is now with the changes made, and the paths of those that did not go in whole. */
async function withChanges(changes: readonly GuardedChange[]): Promise<{ project: Project; leftOut: string[] }> {
  const now = pendingSave().saved;
  const [onDisk, inEditor] = [savedTexts(), textsOnDisk(now.sources.values())];
  const replayed = changes.map((change) => replay(change, onDisk.get(change.path), inEditor.get(change.path)));
  const { broken } = await parseWith(inEditor, replayed);
  const sound = replayed.filter(({ path }) => !broken.includes(path));
  return {
    project: reconcile(now, now.project, await parseWith(inEditor, sound)).keepingMine,
    leftOut: pathsOf(replayed.filter((change) => change.isOverruled || !sound.includes(change))),
  };
}

/** One for each open project. It offers what a crash left unsaved, and lets go of nothing until it is safe elsewhere. */
export class Recovery {
  private isOpen = true;
  /** Edits to files that cannot be read. Taken in now, they would be saved as a second file with the same id. */
  private waiting: FoundDraft | undefined;

  constructor(project: OpenProject) {
    project.onClose(() => {
      this.isOpen = false;
    });
    project.watch(useDocument, ({ saved }, before) => {
      const { waiting } = this;
      if (!waiting || saved === before.saved || waiting.changes.every(isBroken)) return;
      this.waiting = undefined;
      withdraw(WAITING);
      void reportingFailure(NOT_RECOVERED, () => this.offer(waiting));
    });
  }

  start(): Promise<void> {
    return reportingFailure(NOT_RECOVERED, async () => {
      const draft = await call(findDraft);
      if (draft && this.isOpen) await this.offer(draft);
    });
  }

  private async offer(draft: FoundDraft): Promise<void> {
    const onDisk = savedTexts();
    const lost = draft.changes.filter((change) => isBroken(change) || onDisk.get(change.path) !== change.text);
    if (lost.length === 0) return call(forgetDraft, { id: draft.id });
    const since = lost.filter((change) => !isBroken(change) && onDisk.get(change.path) !== change.expected);
    const sentences = [
      `Spanwright stopped with edits from ${new Date(draft.time).toLocaleString()} still unsaved.`,
      draft.movedFrom && `The project was then in ${draft.movedFrom}.`,
      since.length > 0 &&
        `${pathsOf(since).join(", ")} changed on disk since. Both are merged, and the edits win a clash.`,
    ];
    const detail = sentences.filter(Boolean).join(" ");
    const answer = await ask({ title: "Recover unsaved edits?", detail, answers: ["Discard them", "Recover"] });
    if (answer === "Discard them") await call(forgetDraft, { id: draft.id });
    if (answer === "Recover") await inTurn(() => this.recover({ ...draft, changes: lost }));
  }

  private async recover(draft: FoundDraft): Promise<void> {
    await gestureEnded();
    if (!this.isOpen) return;
    const [waiting, ready] = [draft.changes.filter(isBroken), draft.changes.filter((change) => !isBroken(change))];
    const before = currentProject();
    const { project, leftOut } = await withChanges(ready);
    const aside = ready.flatMap(({ path, text }) => (text && leftOut.includes(path) ? [{ path, text }] : []));
    if (aside.length > 0) await call(setAside, aside);
    // The designer may have gone on working meanwhile.
    if (!this.isOpen || currentProject() !== before || useDocument.getState().history.mark) return this.recover(draft);

    replaceProject("Recover unsaved edits", project);
    if (leftOut.length > 0) {
      const detail = `They clash with newer edits, or cannot be read. The recovered version of ${leftOut.join(", ")} is in .spanwright/backups.`;
      warnOfLoss("Some edits were not recovered", detail);
    }
    if (waiting.length > 0) {
      this.waiting = { ...draft, changes: waiting };
      warnOfLoss(WAITING, `${pathsOf(waiting).join(", ")} cannot be read. Mend it, and they are offered again.`);
    }
    await supersede({ id: draft.id, except: pathsOf(waiting) });
  }
}
