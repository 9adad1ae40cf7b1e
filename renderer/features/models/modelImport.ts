import { type Edit, inSequence } from "../../../shared/edits/edit.ts";
import { placeBeside } from "../../../shared/edits/newParts.ts";
import { addParts } from "../../../shared/edits/parts.ts";
import { addRecipe } from "../../../shared/edits/project.ts";
import type { Recipe, RecipeKind } from "../../../shared/format/recipe.ts";
import { chooseModelFile, copyFittedModel, fitModelFile, inspectModelFile } from "../../../shared/ipc/models.ts";
import type { Model } from "../../../shared/models/model.ts";
import { modelSize } from "../../../shared/models/modelRecipe.ts";
import { findById, newId } from "../../../shared/util/ids.ts";
import { call } from "../../editor/state/bridge.ts";
import { currentProject, edit } from "../../editor/state/document.ts";
import { RunningImport } from "../../editor/state/imports.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { select, showSubject } from "../../editor/state/view.ts";
import { revealPart } from "../recipes/index.ts";

/** A model that has been read and waits for the designer's answers. */
export interface PendingModel {
  file: string;
  model: Model;
  /** The recipe that it is to be a part of. Without one it becomes a recipe itself. */
  into?: string;
  /** Set if it is to be a style's pole: the edit that makes it so, given its recipe's id. */
  asPole?(recipeId: string): Edit;
}

export interface ImportChoices {
  name: string;
  kind: RecipeKind;
  height?: number;
}

export const useModelImport = projectStore<{ queue: PendingModel[] }>(() => ({ queue: [] }));

export const dropFromQueue = (pending: PendingModel): void =>
  useModelImport.setState(({ queue }) => ({ queue: queue.filter((other) => other !== pending) }));

export async function offerModel(file: string, into?: string, asPole?: PendingModel["asPole"]): Promise<void> {
  const running = new RunningImport();
  const model = await running.finish("The model cannot be imported", () =>
    running.step(`Reading ${file.replace(/^.*[/\\]/, "")}`, (ticket) => call(inspectModelFile, { ticket, file })),
  );
  if (model) useModelImport.setState(({ queue }) => ({ queue: [...queue, { file, model, into, asPole }] }));
}

export const offerPole = (file: string, asPole: PendingModel["asPole"]): Promise<void> =>
  offerModel(file, undefined, asPole);

export async function chooseModel(into?: string): Promise<void> {
  const file = await call(chooseModelFile);
  if (file) await offerModel(file, into);
}

async function fitAndAdd(
  running: RunningImport,
  { file, model, into, asPole }: PendingModel,
  { name, kind, height }: ImportChoices,
): Promise<void> {
  const size = modelSize(model, height);
  const id = newId(name);
  const target = (): Recipe | undefined => findById(currentProject().recipes, into);
  // Parts are fitted for a place beside the recipe as it was.
  for (;;) {
    const recipe = target();
    const wanted = recipe ? { id, name, box: { at: placeBeside(recipe, size[0]), size } } : { id, name, kind, height };
    const fit = await running.step("Fitting boxes to it", (ticket) => call(fitModelFile, { ticket, file, wanted }));
    await running.step("Copying it", (ticket) => call(copyFittedModel, ticket));
    await running.afterGesture();
    if (target() !== recipe) continue;

    if ("recipe" in fit && asPole) {
      edit("Import pole", inSequence(addRecipe(fit.recipe), asPole(id)));
    } else if ("recipe" in fit) {
      edit("Import model", addRecipe(fit.recipe));
      showSubject({ kind: "recipe", id });
    } else if (recipe) {
      edit("Add model", addParts(recipe.id, fit.parts));
      select({ kind: "part", id });
      revealPart(id);
    }
    return;
  }
}

export const importModel = (running: RunningImport, pending: PendingModel, choices: ImportChoices): Promise<void> =>
  running.finish("The model was not imported", () => fitAndAdd(running, pending, choices));
