import type { Command } from "commander";
import { checkProjectArt } from "../../node/artFiles.ts";
import { readMeshes } from "../../node/modelFiles.ts";
import { modelProblems } from "../../node/modelProblems.ts";
import { projectFolder } from "../../node/readFolder.ts";
import { isError } from "../../shared/format/problem.ts";
import { meshPathsOfCell } from "../../shared/pipeline/site.ts";
import { checkProject } from "../../shared/problems/checkProject.ts";
import { placeFindings } from "../../shared/problems/findProblems.ts";
import { count } from "../../shared/util/count.ts";
import { loadProject, reportProblems } from "../output/report.ts";

async function check(folder: string): Promise<void> {
  const loaded = await loadProject(folder);
  const paths = new Set(loaded.project.cells.flatMap((cell) => meshPathsOfCell(loaded.project, cell)));
  const meshes = await readMeshes(projectFolder(folder), [...paths]);
  const ofArt = placeFindings(await checkProjectArt(projectFolder(folder), loaded.project), loaded.sources);
  const problems = [
    ...checkProject(loaded, { meshes, explainsBareCells: true }),
    ...(await modelProblems(projectFolder(folder), loaded)),
    ...ofArt,
  ];
  reportProblems(folder, problems);
  const { cells, recipes } = loaded.project;
  const errors = problems.filter(isError).length;
  const verdict =
    problems.length === 0 ? "no problems" : `${count(errors, "error")}, ${count(problems.length - errors, "warning")}`;
  console.log(`${count(cells.length, "cell")}, ${count(recipes.length, "recipe")}: ${verdict}`);
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("list a project's problems, and write nothing")
    .argument("<project>", "the project's folder")
    .action(check);
}
