import type { Problem } from "../format/problem.ts";
import type { LoadedProject } from "../format/readProject.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { cellFindings, placeFindings, projectFindings } from "./findProblems.ts";

/** Every problem of a project. It strings each cell in turn. */
export function checkProject({ project, sources, problems }: LoadedProject): Problem[] {
  const inCells = project.cells.flatMap((cell) => cellFindings(buildCell(project, cell), project));
  return [...problems, ...placeFindings([...projectFindings(project), ...inCells], sources)];
}
