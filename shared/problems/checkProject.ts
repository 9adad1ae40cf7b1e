import type { Finding, Problem } from "../format/problem.ts";
import type { LoadedProject } from "../format/readProject.ts";
import type { Meshes } from "../obstacles/triangles.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { cellFindings, placeFindings, projectFindings } from "./findProblems.ts";
import { fewCablesRule } from "./rules/levels.ts";

interface Checking {
  /** The triangles that its recipes collide by. */
  meshes?: Meshes;
  /** Says why a cell that was made by hand has no cables. A level is always told. */
  explainsBareCells?: boolean;
}

/** Every problem of a project. It strings each cell in turn. */
export function checkProject(
  { project, sources, problems }: LoadedProject,
  { meshes, explainsBareCells }: Checking = {},
): Problem[] {
  const source = { ...project, meshes };
  const inCells = project.cells.flatMap((cell): Finding[] => {
    const built = buildCell(source, cell);
    const isBare = explainsBareCells && !cell.source && built.stringing.count === 0;
    const few = isBare ? fewCablesRule(built, source) : [];
    return [...cellFindings(built, source), ...few.map((remark): Finding => ({ ...remark, file: `cell/${cell.id}` }))];
  });
  return [...problems, ...placeFindings([...projectFindings(project), ...inCells], sources)];
}
