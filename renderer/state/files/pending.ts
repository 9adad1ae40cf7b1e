import { textsOnDisk } from "../../../shared/format/project.ts";
import { planSave, type SavePlan } from "../../../shared/format/writeProject.ts";
import type { GuardedChange } from "../../../shared/ipc/project.ts";
import { useDocument } from "../document.ts";

/** What a save would do now. Each change carries the text that it expects to replace. */
export function pendingSave(): Omit<SavePlan, "changes"> & { changes: GuardedChange[] } {
  const { saved, history } = useDocument.getState();
  const plan = planSave(saved, history.mark?.document ?? history.present);
  const before = textsOnDisk(saved.sources.values());
  return { ...plan, changes: plan.changes.map((change) => ({ ...change, expected: before.get(change.path) })) };
}
