import { join, parse, resolve } from "node:path";
import type { Command } from "commander";
import { FileError, onFile } from "../../node/fileError.ts";
import { projectFolder, readFolder } from "../../node/readFolder.ts";
import { saveChanges } from "../../node/saveChanges.ts";
import { keepShapes, readSceneFile, shapeGlb, sourceInside, sourcePath } from "../../node/sceneFiles.ts";
import { emptyCell } from "../../shared/edits/project.ts";
import type { Cell } from "../../shared/format/cell.ts";
import { ROLES, type Role } from "../../shared/format/levelSource.ts";
import { readProject } from "../../shared/format/readProject.ts";
import { planSave } from "../../shared/format/writeProject.ts";
import { applyImport } from "../../shared/sceneImport/applyImport.ts";
import { planImport } from "../../shared/sceneImport/planImport.ts";
import { detailsOf, summaryOf } from "../../shared/sceneImport/report.ts";
import { slugOf } from "../../shared/sceneImport/sceneRecipes.ts";
import type { SourceScene } from "../../shared/sceneImport/sourceScene.ts";
import { findById } from "../../shared/util/ids.ts";
import { didYouMean } from "../../shared/util/nearest.ts";
import { reportProblems } from "../output/report.ts";
import { parseId } from "./import.ts";

type Options = { cell?: string } & Partial<Record<Role, string[]>>;

function chosenRoles({ objects }: SourceScene, options: Options): Map<string, Role> {
  const names = objects.map(({ name }) => name);
  const roles = new Map<string, Role>();
  for (const role of ROLES) {
    for (const wanted of options[role] ?? []) {
      const pattern = new RegExp(`^${wanted.replace(/[.+?^${}()|[\]\\]/g, "\\$&").replace(/\*+/g, ".*")}$`, "s");
      const found = names.filter((name) => pattern.test(name));
      if (found.length === 0) throw new Error(`--${role}: it has no object "${wanted}"${didYouMean(wanted, names)}`);
      for (const name of found) roles.set(name, role);
    }
  }
  return roles;
}

async function ownScene(folder: string, id: string, cell: Cell | undefined): Promise<string> {
  if (!cell?.source) throw new FileError(`${folder}: there is no cell "${id}" that was imported from a scene`);
  const path = await sourceInside(folder, cell.source.file);
  if (path) return path;
  throw new FileError(
    `the scene of the cell "${id}", ${cell.source.file}, is outside the project: name it on the command line`,
  );
}

async function importScene(
  given: string,
  named: string | undefined,
  options: Options,
  command: Command,
): Promise<void> {
  if (named === undefined && options.cell === undefined) command.error("error: name a scene, or a cell with --cell");
  const { folder, files, unreadable } = await readFolder(given);
  const loaded = readProject(files, unreadable);
  const { project } = loaded;
  // A cell or recipe that cannot be read would look as if it were not there, and be made again.
  if (loaded.broken.length > 0) return reportProblems(given, loaded.problems);

  const stem = parse(named ?? "").name;
  const file = named && sourcePath(folder, resolve(named));
  const id = options.cell ?? project.cells.find(({ source }) => source?.file === file)?.id ?? slugOf(stem);
  const old = findById(project.cells, id);
  if (old && options.cell === undefined && old.source?.file !== file) {
    throw new FileError(`${given}: there is already a cell "${id}"; name it or another with --cell`);
  }
  const path = named ?? (await ownScene(folder, id, old));
  const scene = await readSceneFile(path);
  const cell = old ?? { ...emptyCell(options.cell ?? stem), id };
  const plan = await onFile(path, "imported", async () =>
    planImport(project, cell, { file: file ?? cell.source?.file ?? path, scene, roles: chosenRoles(scene, options) }),
  );
  const imported = applyImport(cell, plan)(project);
  const { changes, saved } = planSave(loaded, imported);
  await keepShapes(folder, plan.models, (shape) => shapeGlb(scene, shape));
  await saveChanges(folder, changes);

  for (const warning of scene.warnings) console.error(`${path}: warning: ${warning}`);
  const written = join(projectFolder(given), saved.sources.get(`cell/${id}`)?.path ?? "");
  console.log(`${written}: the cell "${id}": ${summaryOf(plan.report)}`);
  const known = new Set(old?.source?.objects.map(({ name }) => name));
  const fresh = findById(imported.cells, id)?.source?.objects.filter(({ name }) => !known.has(name)) ?? [];
  for (const line of old ? detailsOf(plan.report) : []) console.log(`  ${line}`);
  for (const { name, role } of fresh) console.log(`  ${role.padEnd(8)}  ${name}`);
}

export function addImportScene(program: Command): void {
  const command = program
    .command("import-scene")
    .description("make a cell from a glTF file of a whole level, or bring that cell up to date")
    .argument("<project>", "the project's folder")
    .argument("[scene]", "a .glb or .gltf file (default: the cell's own, if that is inside the project)")
    .option(
      "--cell <id>",
      "the cell (default: the one imported from this file, else a new one named after it)",
      parseId,
    )
    .action(importScene);
  for (const role of ROLES) {
    command.option(`--${role} <names...>`, `objects that have the role "${role}"; * stands for any text`);
  }
}
