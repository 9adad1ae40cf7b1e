import { join } from "node:path";
import { projectFolder, readFolder } from "../../node/readFolder.ts";
import { formatProblem, isError, type Problem } from "../../shared/format/problem.ts";
import { type LoadedProject, readProject } from "../../shared/format/readProject.ts";

export const EXIT = { done: 0, problem: 1, wrongCall: 2 } as const;

export async function loadProject(given: string): Promise<LoadedProject> {
  const { files, unreadable } = await readFolder(given);
  return readProject(files, unreadable);
}

/** Prints problems with paths that work from where the command was run. Any error sets the exit status. */
export function reportProblems(given: string, problems: readonly Problem[]): void {
  const folder = projectFolder(given);
  for (const problem of problems) console.error(formatProblem({ ...problem, file: join(folder, problem.file) }));
  if (problems.some(isError)) process.exitCode = EXIT.problem;
}
