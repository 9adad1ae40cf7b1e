import { basename, dirname, join } from "node:path";
import { readFolder } from "../electron/files/readFolder.ts";
import { MANIFEST_PATH } from "../shared/format/project.ts";
import { type LoadedProject, readProject } from "../shared/format/readProject.ts";
import { formatProblem, isError, type Problem } from "../shared/problems/problem.ts";

export const EXIT = { done: 0, problem: 1, wrongCall: 2 } as const;

export async function loadProject(given: string): Promise<LoadedProject> {
  const { files, unreadable } = await readFolder(given);
  return readProject(files, unreadable);
}

/** A project may be named by its folder or by its manifest. */
export const projectFolder = (given: string): string => (basename(given) === MANIFEST_PATH ? dirname(given) : given);

/** Prints problems with paths that work from where the command was run. Any error sets the exit status. */
export function reportProblems(given: string, problems: readonly Problem[]): void {
  const folder = projectFolder(given);
  for (const problem of problems) console.error(formatProblem({ ...problem, file: join(folder, problem.file) }));
  if (problems.some(isError)) process.exitCode = EXIT.problem;
}
