import { create } from "zustand";
import { placeBeside } from "../../shared/edits/newParts.ts";
import { addParts } from "../../shared/edits/parts.ts";
import { addRecipe } from "../../shared/edits/project.ts";
import { findById, newId } from "../../shared/format/ids.ts";
import type { RecipeKind } from "../../shared/format/recipe.ts";
import { chooseModelFile, copyModelFile, inspectModelFile } from "../../shared/ipc/models.ts";
import type { Model } from "../../shared/models/model.ts";
import { modelParts, modelRecipe, modelSize } from "../../shared/models/modelRecipe.ts";
import { call } from "../state/bridge.ts";
import { currentProject, edit } from "../state/document.ts";
import { reportingFailure } from "../state/notices.ts";
import { select, showSubject } from "../state/view.ts";
import { revealPart } from "./frameSpecimen.ts";

/** A model that has been read and waits for the designer's answers. */
export interface PendingModel {
  file: string;
  model: Model;
  /** The recipe that it is to be a part of. Without one it becomes a recipe itself. */
  into?: string;
}

export interface ImportChoices {
  name: string;
  kind: RecipeKind;
  height?: number;
}

export const useModelImport = create<{ queue: PendingModel[] }>(() => ({ queue: [] }));

export const dropFromQueue = (pending: PendingModel): void =>
  useModelImport.setState(({ queue }) => ({ queue: queue.filter((other) => other !== pending) }));

export async function offerModel(file: string, into?: string): Promise<void> {
  const model = await reportingFailure("The model cannot be imported", () => call(inspectModelFile, file));
  if (model) useModelImport.setState(({ queue }) => ({ queue: [...queue, { file, model, into }] }));
}

export async function chooseModel(into?: string): Promise<void> {
  const file = await call(chooseModelFile);
  if (file) await offerModel(file, into);
}

export async function importModel(
  { file, model, into }: PendingModel,
  { name, kind, height }: ImportChoices,
): Promise<void> {
  const size = modelSize(model, height);
  const path = await call(copyModelFile, file);
  const id = newId(name);
  const recipe = findById(currentProject().recipes, into);
  if (!recipe) {
    edit("Import model", addRecipe(modelRecipe(model, { id, name, kind, path, height })));
    showSubject({ kind: "recipe", id });
    return;
  }
  const parts = modelParts(model, path, { id, name }, { at: placeBeside(recipe, size[0]), size });
  edit("Add model", addParts(recipe.id, parts));
  select({ kind: "part", id });
  revealPart(id);
}
