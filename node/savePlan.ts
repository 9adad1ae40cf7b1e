import { join } from "node:path";
import { formatProblem, isError } from "../shared/format/problem.ts";
import { textsOnDisk } from "../shared/format/project.ts";
import { type LoadedProject, readProjectFile } from "../shared/format/readProject.ts";
import type { FileChange } from "../shared/format/writeProject.ts";
import { FileError } from "./fileError.ts";
import { saveChanges } from "./saveChanges.ts";

/** Saves a command's changes to the project that it loaded, unless a file has changed since or would not open again. */
export async function savePlan(folder: string, loaded: LoadedProject, changes: readonly FileChange[]): Promise<void> {
  for (const { path, text } of changes) {
    const error = text === undefined ? undefined : readProjectFile({ path, text }).problems.find(isError);
    if (!error) continue;
    const problem = formatProblem({ ...error, file: join(folder, path), line: undefined });
    throw new FileError(`${problem}; it could not be opened again, so it has not been written`);
  }
  await saveChanges(folder, changes, textsOnDisk(loaded.sources.values()));
}
