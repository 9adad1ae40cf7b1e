import { basename, dirname, join } from "node:path";
import type { Command } from "commander";
import { writeNewFiles } from "../../node/artImport.ts";
import { FileError } from "../../node/fileError.ts";
import { readFolder } from "../../node/readFolder.ts";
import { saveChanges } from "../../node/saveChanges.ts";
import { packStyle, planStyleImport } from "../../node/styleFile.ts";
import { writeInside } from "../../node/writeFiles.ts";
import { importStyle } from "../../shared/edits/art.ts";
import { STYLE_EXTENSION } from "../../shared/format/art.ts";
import { formatProblem, isError } from "../../shared/format/problem.ts";
import { WIRING_PATH } from "../../shared/format/project.ts";
import { type LoadedProject, readProject } from "../../shared/format/readProject.ts";
import { planSave } from "../../shared/format/writeProject.ts";
import { allStyles, findStyle } from "../../shared/layout/builtIn.ts";
import { count } from "../../shared/util/count.ts";
import { findById } from "../../shared/util/ids.ts";
import { didYouMean } from "../../shared/util/nearest.ts";
import { EXIT } from "../output/report.ts";

async function openStyles(given: string): Promise<{ folder: string; loaded: LoadedProject }> {
  const { folder, files, unreadable } = await readFolder(given);
  const loaded = readProject(files, unreadable);
  if (loaded.broken.includes(WIRING_PATH)) {
    const faults = loaded.problems.filter((problem) => problem.file === WIRING_PATH && isError(problem));
    throw new FileError(faults.map((fault) => formatProblem({ ...fault, file: join(given, WIRING_PATH) })).join("\n"));
  }
  return { folder, loaded };
}

async function exportStyle(given: string, id: string, { out }: { out: string }, command: Command): Promise<void> {
  const { folder, loaded } = await openStyles(given);
  const { styles, recipes } = loaded.project;
  const style = findStyle(styles, id);
  if (!style) {
    const ids = allStyles(styles).map((each) => each.id);
    return command.error(`error: the project has no style "${id}"${didYouMean(id, ids)}`, { exitCode: EXIT.wrongCall });
  }
  await writeInside(
    dirname(out),
    basename(out),
    await packStyle(folder, { style, pole: findById(recipes, style.pole) }),
  );
  console.log(`${out}: the style "${style.id}"`);
}

async function importStyleFile(given: string, file: string): Promise<void> {
  const { folder, loaded } = await openStyles(given);
  const { files, ...imported } = await planStyleImport(folder, file);
  const { edit, id } = importStyle(loaded.project, imported);
  const { changes } = planSave(loaded, edit(loaded.project));
  await writeNewFiles(folder, files);
  await saveChanges(folder, changes);
  console.log(`${join(given, WIRING_PATH)}: the style "${id}", with ${count(files.length, "new file")} under models`);
}

export function addStyleFiles(program: Command): void {
  program
    .command("export-style")
    .description("write a style, with its models, textures and pole, as one file")
    .argument("<project>", "the project's folder")
    .argument("<style>", "the style's id")
    .requiredOption("--out <file>", `the file to write, such as festival.${STYLE_EXTENSION}`)
    .action(exportStyle);
  program
    .command("import-style")
    .description("add such a style to a project; it replaces nothing")
    .argument("<project>", "the project's folder")
    .argument("<file>", `a .${STYLE_EXTENSION} file`)
    .action(importStyleFile);
}
