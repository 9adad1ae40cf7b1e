import { join, parse, resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { FileError, onFile } from "../../node/fileError.ts";
import { readMeshes } from "../../node/modelFiles.ts";
import { projectFolder, readFolder } from "../../node/readFolder.ts";
import { savePlan } from "../../node/savePlan.ts";
import { keepFiles, SceneFile, sourceInside, sourcePath } from "../../node/sceneFiles.ts";
import { emptyCell } from "../../shared/edits/project.ts";
import { addStreets } from "../../shared/edits/streets.ts";
import type { Cell } from "../../shared/format/cell.ts";
import { DENSITY_RANGE, isImportedAsBoxes, ROLES, type Role, SCALE_RANGE } from "../../shared/format/levelSource.ts";
import type { Project } from "../../shared/format/project.ts";
import { readProject } from "../../shared/format/readProject.ts";
import { planSave } from "../../shared/format/writeProject.ts";
import { suggestedScale, withJoined, withOpened, withRole } from "../../shared/levelImport/choices.ts";
import type { LevelChoices } from "../../shared/levelImport/levelObjects.ts";
import { type LevelListing, nodesUnder } from "../../shared/levelImport/levelScene.ts";
import { rememberedChoices } from "../../shared/levelImport/remembered.ts";
import { poledRoads } from "../../shared/pipeline/poledRoads.ts";
import { meshPathsOfCell, siteBuilder } from "../../shared/pipeline/site.ts";
import { applyImport } from "../../shared/sceneImport/applyImport.ts";
import { detailsOf, summaryOf } from "../../shared/sceneImport/report.ts";
import { slugOf } from "../../shared/sceneImport/sceneRecipes.ts";
import { count } from "../../shared/util/count.ts";
import { findById } from "../../shared/util/ids.ts";
import { didYouMean } from "../../shared/util/nearest.ts";
import { finish } from "../../shared/util/steps.ts";
import { reportProblems } from "../output/report.ts";
import { parseId } from "./import.ts";

interface Options extends Partial<Record<Role | "open" | "join", string[]>> {
  cell?: string;
  scale?: number;
  density?: number;
  upgrade?: boolean;
  traceRoads?: boolean;
}

/** The names that a flag's patterns fit, in which * is any text. */
function namesFor(options: Options, flag: Role | "open" | "join", names: readonly string[]): string[] {
  return (options[flag] ?? []).flatMap((wanted) => {
    const pattern = new RegExp(`^${wanted.replace(/[.+?^${}()|[\]\\]/g, "\\$&").replace(/\*+/g, ".*")}$`, "s");
    const found = names.filter((name) => pattern.test(name));
    if (found.length === 0) throw new Error(`--${flag}: it has no object "${wanted}"${didYouMean(wanted, names)}`);
    return found;
  });
}

const rolesAmong = (options: Options, names: readonly string[]): Map<string, Role> =>
  new Map(ROLES.flatMap((role) => namesFor(options, role, names).map((name) => [name, role] as const)));

function levelChoices(listing: LevelListing, cell: Cell, options: Options): LevelChoices {
  const names = nodesUnder(listing.roots).map(({ name }) => name);
  const given = rolesAmong(options, names);
  let choices = withRole(listing, rememberedChoices(listing, cell.source), [...given.keys()]);
  choices = namesFor(options, "open", names).reduce(withOpened, choices);
  if (options.join) choices = withJoined(listing, choices, [...new Set(namesFor(options, "join", names))]);
  const { scale = choices.scale, density = choices.density } = options;
  return { ...choices, scale, density, roles: new Map([...choices.roles, ...given]) };
}

async function choicesFor(
  scene: SceneFile,
  path: string,
  cell: Cell,
  options: Options,
): Promise<Partial<LevelChoices>> {
  if (!isImportedAsBoxes(cell) || options.upgrade) {
    const level = await scene.level();
    return onFile(path, "imported", async () => levelChoices(level, cell, options));
  }
  const flag = (["scale", "density", "open", "join", "traceRoads"] as const).find((key) => options[key] !== undefined);
  if (flag) {
    const name = flag === "traceRoads" ? "trace-roads" : flag;
    throw new FileError(
      `the cell "${cell.id}" was imported as boxes, so --${name} needs --upgrade, which changes its cables`,
    );
  }
  const names = (await scene.boxes()).objects.map(({ name }) => name);
  return onFile(path, "imported", async () => ({ roles: rolesAmong(options, names) }));
}

async function ownScene(folder: string, id: string, cell: Cell | undefined): Promise<string> {
  if (!cell?.source) throw new FileError(`${folder}: there is no cell "${id}" that was imported from a scene`);
  const path = await sourceInside(folder, cell.source.file);
  if (path) return path;
  throw new FileError(
    `the scene of the cell "${id}", ${cell.source.file}, is outside the project: name it on the command line`,
  );
}

async function withRoadsTraced(folder: string, project: Project, id: string): Promise<Project> {
  const cell = findById(project.cells, id) as Cell;
  const meshes = await readMeshes(folder, meshPathsOfCell(project, cell));
  const source = { ...project, meshes };
  return addStreets(id, finish(poledRoads(source, siteBuilder()(source, cell))))(project);
}

async function warningsOf(scene: SceneFile, { source }: Cell, hasScale: boolean): Promise<string[]> {
  if (!source?.level) return (await scene.boxes()).warnings;
  const level = await scene.level();
  const better = hasScale ? undefined : suggestedScale(level, source.level.scale);
  if (!better) return level.warnings;
  const size = better > source.level.scale ? "tiny" : "huge";
  return [...level.warnings, `the level is ${size}, and seems not to be in metres; try --scale ${better}`];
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
  const scene = new SceneFile(path);
  const before = old ?? { ...emptyCell(options.cell ?? stem), id };
  const plan = await scene.plan(project, before, {
    file: file ?? before.source?.file ?? path,
    choices: await choicesFor(scene, path, before, options),
    rolesAreAll: !isImportedAsBoxes(before),
    upgrade: options.upgrade,
  });
  await keepFiles(folder, await scene.files(plan.models));
  const applied = applyImport(before, plan)(project);
  const imported = options.traceRoads ? await withRoadsTraced(folder, applied, id) : applied;
  const { changes, saved } = planSave(loaded, imported);
  await savePlan(folder, loaded, changes);

  const cell = findById(imported.cells, id) as Cell;
  for (const warning of await warningsOf(scene, cell, options.scale !== undefined))
    console.error(`${path}: warning: ${warning}`);
  const written = join(projectFolder(given), saved.sources.get(`cell/${id}`)?.path ?? "");
  console.log(`${written}: the cell "${id}": ${summaryOf(plan.report)}`);
  const known = new Set(old?.source?.objects.map(({ name }) => name));
  for (const line of old ? detailsOf(plan.report) : []) console.log(`  ${line}`);
  for (const { name, role } of cell.source?.objects ?? [])
    if (!known.has(name)) console.log(`  ${role.padEnd(8)}  ${name}`);
  if (options.traceRoads) console.log(`  ${count(cell.streets.length - before.streets.length, "street")} traced`);
}

const numberFrom =
  ([least, most]: readonly [number, number]) =>
  (text: string): number => {
    const value = Number(text.replace(",", "."));
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Expected a number from ${least} to ${most}.`);
  };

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
    .option(
      "--scale <factor>",
      "multiplies the scene's units to give metres (default: as before, or 1)",
      numberFrom(SCALE_RANGE),
    )
    .option(
      "--density <factor>",
      "how closely fixings are set along walls (default: as before, or 1)",
      numberFrom(DENSITY_RANGE),
    )
    .option("--open <names...>", "nodes whose children are objects of their own")
    .option("--join <names...>", "nodes that together are one object")
    .option("--trace-roads", "add streets along the objects that are roads, so that poles stand there")
    .option("--upgrade", "take a cell that was imported as boxes over to the scene's real surfaces")
    .action(importScene);
  for (const role of ROLES) {
    command.option(`--${role} <names...>`, `nodes that have the role "${role}"; * stands for any text`);
  }
}
