import { join, parse } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { FileError, onFile } from "../../node/fileError.ts";
import { copyModel, freeModelPath, readModel } from "../../node/modelFiles.ts";
import { readFolder } from "../../node/readFolder.ts";
import { savePlan } from "../../node/savePlan.ts";
import { LIMITS } from "../../shared/format/limits.ts";
import { readProject } from "../../shared/format/readProject.ts";
import { RECIPE_KINDS, type RecipeKind } from "../../shared/format/recipe.ts";
import { planSave } from "../../shared/format/writeProject.ts";
import { resolveRecipe } from "../../shared/layout/resolveRecipe.ts";
import { modelSize } from "../../shared/models/modelRecipe.ts";
import { surfaceRecipe } from "../../shared/models/surfaceRecipe.ts";
import { CLEARANCE } from "../../shared/stringing/checks.ts";
import { count } from "../../shared/util/count.ts";
import { findById, newId } from "../../shared/util/ids.ts";

interface Options {
  id?: string;
  height?: number;
  kind: RecipeKind;
}

function parseHeight(text: string): number {
  const height = Number(text.replace(",", "."));
  if (height >= 0.001 && height <= LIMITS.size) return height;
  throw new InvalidArgumentError(`Expected metres, from 0.001 to ${LIMITS.size}.`);
}

export function parseId(text: string): string {
  if (text !== "" && !text.includes("/")) return text;
  throw new InvalidArgumentError('An id cannot be empty or contain "/".');
}

async function importModel(given: string, file: string, { id: wanted, height, kind }: Options): Promise<void> {
  const { folder, files, unreadable } = await readFolder(given);
  const loaded = readProject(files, unreadable);
  const { recipes } = loaded.project;
  const stem = parse(file).name;
  const id = wanted ?? (findById(recipes, stem) ? newId(stem) : stem);
  const twin = loaded.sources.get(`recipe/${id}`)?.path ?? loaded.broken.find((path) => path === `recipes/${id}.json`);
  if (twin) throw new FileError(`${join(given, twin)}: there is already a recipe "${id}"; choose another with --id`);

  const read = await readModel(file);
  const path = await freeModelPath(folder, read.name, id);
  const recipe = await onFile(file, "imported", async () => surfaceRecipe(read.model, { id, kind, path, height }));
  const { changes } = planSave(loaded, { ...loaded.project, recipes: [...recipes, recipe] });
  await copyModel(folder, { ...read, path });
  await savePlan(folder, loaded, changes);

  const size = modelSize(read.model, height);
  const tooLow = `it is ${size[1]} m tall, and cables hang at least ${CLEARANCE} m up; --height scales it`;
  const warnings = [...read.model.warnings, ...(kind !== "prop" && size[1] < CLEARANCE ? [tooLow] : [])];
  for (const warning of warnings) console.error(`${file}: warning: ${warning}`);
  const boxes = count(recipe.parts.length - 1, "collision box", "collision boxes");
  const fixings = count(resolveRecipe(recipe).fixings.length, "fixing");
  const metres = size.map((side) => side.toFixed(2)).join(" x ");
  console.log(`${join(given, changes[0].path)}: the recipe "${id}", ${metres} m, ${boxes}, ${fixings}`);
}

export function addImport(program: Command): void {
  program
    .command("import")
    .description("copy a glTF model into a project, and make a recipe of it")
    .argument("<project>", "the project's folder")
    .argument("<model>", "a .glb or .gltf file")
    .option("--id <id>", "the recipe's id (default: the file's name)", parseId)
    .option("--height <metres>", "scale it evenly to this height (default: its own)", parseHeight)
    .addOption(new Option("--kind <kind>", "the recipe's kind").choices(RECIPE_KINDS).default("building"))
    .action(importModel);
}
