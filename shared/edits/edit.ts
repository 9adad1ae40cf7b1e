import { current, type Draft, Immer, isDraft } from "immer";
import type { Building, Cell } from "../format/cell.ts";
import { sameValue } from "../format/patchText.ts";
import type { Project } from "../format/project.ts";
import type { Recipe } from "../format/recipe.ts";

/** A pure change to the document. One that changes nothing returns the same object. */
export type Edit = (project: Project) => Project;

// Frozen arrays would slow every loop that later reads a point.
const immer = new Immer({ autoFreeze: false });

/** Reading through a draft makes a proxy of all that is read, which is slow for a long list. */
export const undrafted = <Value>(value: Value): Value => (isDraft(value) ? current(value as Draft<Value>) : value);

export const editProject =
  (change: (draft: Project) => void): Edit =>
  (project) =>
    immer.produce(project, (draft) => void change(draft));

export const editCell = (cellId: string, change: (cell: Cell, project: Project) => void): Edit =>
  editProject((project) => {
    const cell = project.cells[undrafted(project.cells).findIndex(({ id }) => id === cellId)];
    if (cell) change(cell, project);
  });

export const editRecipe = (recipeId: string, change: (recipe: Recipe, project: Project) => void): Edit =>
  editProject((project) => {
    const recipe = project.recipes[undrafted(project.recipes).findIndex(({ id }) => id === recipeId)];
    if (recipe) change(recipe, project);
  });

export const editBuilding = (
  cellId: string,
  buildingId: string,
  change: (building: Building, cell: Cell) => void,
): Edit =>
  editCell(cellId, (cell) => {
    const building = cell.buildings[undrafted(cell.buildings).findIndex(({ id }) => id === buildingId)];
    if (building) change(building, cell);
  });

export const inSequence =
  (...edits: Edit[]): Edit =>
  (project) =>
    edits.reduce((current, edit) => edit(current), project);

/** Sets the values that differ, and removes the keys whose value is undefined. */
export function assign<Target extends object>(target: Target | undefined, values: Partial<Target>): void {
  if (!target) return;
  for (const key of Object.keys(values) as (keyof Target)[]) {
    if (values[key] === undefined) delete target[key];
    else if (!sameValue(undrafted(target[key]), values[key])) target[key] = values[key] as Target[keyof Target];
  }
}
