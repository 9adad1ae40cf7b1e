import { textsOnDisk } from "../../../shared/format/project.ts";
import type { LoadedProject } from "../../../shared/format/readProject.ts";
import {
  type FileChange,
  type FileWrite,
  planFiles,
  planSave,
  type SavePlan,
} from "../../../shared/format/writeProject.ts";
import type { GuardedChange } from "../../../shared/ipc/project.ts";
import { useDocument } from "../../editor/state/document.ts";
import { Background } from "../../workers/Background.ts";

/** Each change carries the text that it expects to replace. */
function guarded(changes: readonly FileChange[], { sources }: LoadedProject): GuardedChange[] {
  const before = textsOnDisk(sources.values());
  return changes.map((change) => ({ ...change, expected: before.get(change.path) }));
}

/** What a save would do now. */
export function pendingSave(): Omit<SavePlan, "changes"> & { changes: GuardedChange[] } {
  const { saved, history } = useDocument.getState();
  const plan = planSave(saved, history.mark?.document ?? history.present);
  return { ...plan, changes: guarded(plan.changes, saved) };
}

/** Its input goes by path, so that only what differs in each file is sent again. */
const printer = new Background<Record<string, FileWrite>, Record<string, string>>(
  () => new Worker(new URL("./print.worker.ts", import.meta.url), { type: "module" }),
);

/** The same changes, printed in the background. Undefined if a later call has taken its place. */
export async function pendingChanges(): Promise<GuardedChange[] | undefined> {
  const { saved, history } = useDocument.getState();
  const { writes, removed } = planFiles(saved, history.mark?.document ?? history.present);
  const texts = await printer.run(Object.fromEntries(writes.map((write) => [write.path, write])));
  const written = texts && writes.map(({ path }) => ({ path, text: texts[path] }));
  return written && guarded([...written, ...removed.map((path) => ({ path }))], saved);
}
