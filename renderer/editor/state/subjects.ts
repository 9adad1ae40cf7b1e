import {
  addCell,
  addRecipe,
  changeCell,
  copyOf,
  emptyCell,
  plainRecipe,
  removeCell,
  removeRecipe,
  renameRecipe,
  usesOfRecipe,
} from "../../../shared/edits/project.ts";
import type { RecipeKind } from "../../../shared/format/recipe.ts";
import { count } from "../../../shared/util/count.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { currentProject, edit } from "./document.ts";
import { notify } from "./notices.ts";
import { projectStore } from "./projectStore.ts";
import { type Subject, showSubject } from "./view.ts";

/** `creating` opens the dialog for a new cell or recipe. `renaming` is the key of the row whose name is being typed. */
export const useNaming = projectStore<{ creating?: Subject["kind"]; renaming?: string }>(() => ({}));

export function createCell(name: string): void {
  const cell = emptyCell(name);
  edit("New cell", addCell(cell));
  showSubject({ kind: "cell", id: cell.id });
}

export function createRecipe(name: string, kind: RecipeKind): void {
  const recipe = plainRecipe(name, kind);
  edit("New recipe", addRecipe(recipe));
  showSubject({ kind: "recipe", id: recipe.id });
}

export function renameSubject({ kind, id }: Subject, name: string | undefined): void {
  edit(`Rename ${kind}`, kind === "cell" ? changeCell(id, { name }) : renameRecipe(id, name));
}

export function duplicateSubject({ kind, id }: Subject): void {
  const { cells, recipes } = currentProject();
  const original = kind === "cell" ? findById(cells, id) : findById(recipes, id);
  if (!original) return;
  const copy = copyOf(original, kind === "cell" ? cells : recipes);
  edit(`Duplicate ${kind}`, "parts" in copy ? addRecipe(copy) : addCell(copy));
  showSubject({ kind, id: copy.id });
}

const listed = (words: string[]): string => new Intl.ListFormat("en").format(words);

function lossOfCell(id: string): string {
  const { buildings = [], streets = [], wires = [] } = findById(currentProject().cells, id) ?? {};
  const held = Object.entries({ building: buildings, street: streets, wire: wires })
    .filter(([, items]) => items.length > 0)
    .map(([noun, items]) => count(items.length, noun));
  return held.length > 0 ? `It held ${listed(held)}.` : "";
}

function lossOfRecipe(id: string): string {
  const { buildings, cells, styles } = usesOfRecipe(currentProject(), id);
  const where = cells.length > 3 ? count(cells.length, "cell") : listed(cells.map(displayName));
  return [
    buildings > 0 &&
      `It was used by ${count(buildings, "building")} in ${where}. Each stays as a placeholder until it is given another recipe.`,
    styles.length > 0 && `It was the automatic pole of ${listed(styles.map(displayName))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** It can be undone, so it does not ask. It says what went with it. */
export function deleteSubject({ kind, id }: Subject): void {
  const { cells, recipes } = currentProject();
  const item = kind === "cell" ? findById(cells, id) : findById(recipes, id);
  if (!item) return;
  const detail = kind === "cell" ? lossOfCell(id) : lossOfRecipe(id);

  edit(`Delete ${kind}`, kind === "cell" ? removeCell(id) : removeRecipe(id));
  if (detail) notify("done", `Deleted the ${kind} “${displayName(item)}”`, `${detail} Undo brings it back.`);
}
