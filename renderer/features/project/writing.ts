import { isError } from "../../../shared/format/problem.ts";
import { textsOnDisk } from "../../../shared/format/project.ts";
import type { LoadedProject } from "../../../shared/format/readProject.ts";
import type { FileChange } from "../../../shared/format/writeProject.ts";
import { type GuardedChange, saveProject } from "../../../shared/ipc/project.ts";
import { findReadOnly, liftReadOnly } from "../../../shared/ipc/safety.ts";
import { call } from "../../editor/state/bridge.ts";
import { ask } from "../../editor/state/question.ts";
import { parseProject } from "./parsing.ts";

/** Throws if a file that is about to be written would not open again. Call it in turn. */
export async function checkReadable(changes: readonly FileChange[], after: LoadedProject): Promise<void> {
  // All of the files, since the parser keeps only its last reading. It parses those that have changed.
  const files = [...textsOnDisk(after.sources.values())].map(([path, text]) => ({ path, text }));
  const { problems } = await parseProject({ files, unreadable: [] });
  const written = new Set(changes.map(({ path }) => path));
  const error = problems.find((problem) => isError(problem) && written.has(problem.file));
  if (!error) return;
  const cause = error.keyPath ? `${error.keyPath}: ${error.message}` : error.message;
  throw new Error(`${error.file} could not be opened again, so it is left as it was. ${cause}`);
}

/** Says whether the files were written. They are not if one is read-only and the designer leaves it so. */
export async function writeOrAsk(changes: GuardedChange[]): Promise<boolean> {
  const readOnly = await call(
    findReadOnly,
    changes.map(({ path }) => path),
  );
  if (readOnly.length > 0) {
    const [is, it] = readOnly.length === 1 ? ["is", "it"] : ["are", "them"];
    const answer = await ask({
      title: readOnly.length === 1 ? "Overwrite a read-only file?" : "Overwrite read-only files?",
      detail: `${readOnly.join(", ")} ${is} read-only. If your team uses Perforce or file locks, cancel, check ${it} out and save again.`,
      answers: ["Overwrite"],
    });
    if (answer === undefined) return false;
    await call(liftReadOnly, readOnly);
  }
  await call(saveProject, changes);
  return true;
}
