import type { Building } from "../format/cell.ts";
import type { Recipe } from "../format/recipe.ts";
import { findById, insertSorted } from "../util/ids.ts";
import { keepingAttachments } from "./attachments.ts";
import { assign, type Edit, editBuilding, editCell, inSequence, undrafted } from "./edit.ts";
import { addRecipe } from "./project.ts";
import { removeGroup } from "./remove.ts";

/** Those of `recipes` that the buildings use and the project lacks are added too. */
export function addBuildings(cellId: string, added: readonly Building[], recipes: readonly Recipe[] = []): Edit {
  const used = recipes.filter(({ id }) => added.some(({ recipe }) => recipe === id));
  return inSequence(
    ...used.map(addRecipe),
    editCell(cellId, (cell) => {
      const buildings = [...undrafted(cell.buildings)];
      for (const building of added) insertSorted(buildings, building);
      assign(cell, { buildings });
    }),
  );
}

export const changeBuilding = (cellId: string, id: string, values: Partial<Omit<Building, "id">>): Edit =>
  keepingAttachments(editBuilding(cellId, id, (building) => assign(building, values)));

const unlessEmpty = <Value extends object>(value: Value): Value | undefined =>
  Object.keys(value).length > 0 ? value : undefined;

/** Without a value, the building goes back to its recipe's. */
export const overrideParameter = (cellId: string, id: string, parameter: string, value: number | undefined): Edit =>
  keepingAttachments(
    editBuilding(cellId, id, (building) => {
      // The value is not set by assignment, which would do nothing for a parameter named __proto__.
      const entries = Object.entries({ ...undrafted(building.parameters), [parameter]: value });
      const parameters = Object.fromEntries(
        entries.filter((entry): entry is [string, number] => entry[1] !== undefined),
      );
      assign(building, { parameters: unlessEmpty(parameters) });
    }),
  );

/** Overrides of parameters that the new recipe does not have are dropped. */
export const swapRecipe = (cellId: string, id: string, recipe: Recipe): Edit =>
  keepingAttachments(
    editBuilding(cellId, id, (building) => {
      const kept = Object.entries(undrafted(building.parameters) ?? {}).filter(([name]) =>
        findById(recipe.parameters, name),
      );
      // What was found on its surface is not on the other recipe's.
      if (building.recipe !== recipe.id) assign(building, { found: undefined, decks: undefined });
      assign(building, { recipe: recipe.id, parameters: unlessEmpty(Object.fromEntries(kept)) });
    }),
  );

/** Switches a recipe's fixings on again. One that was moved on this building goes back to its place. */
export const restoreFixings = (cellId: string, id: string, localIds: readonly string[]): Edit =>
  editBuilding(cellId, id, (building) => {
    const { off = [], fixings = [] } = building;
    const restored = off.filter((localId) => localIds.includes(localId));
    if (restored.length === 0) return;
    assign(building, {
      off: unlessEmpty(off.filter((localId) => !restored.includes(localId))),
      fixings: unlessEmpty(fixings.filter((own) => !restored.includes(`${own.part}/${own.id}`))),
    });
  });

/** For an import. Cable choices stay, and are listed as problems. Props that were on them stay too. */
export const removeBuildings = (cellId: string, buildings: readonly string[]): Edit =>
  inSequence(
    editCell(cellId, (cell) => {
      const going = new Set(buildings);
      for (const [index, { on }] of undrafted(cell.buildings).entries())
        if (on !== undefined && going.has(on)) assign(cell.buildings[index], { on: undefined });
    }),
    removeGroup(cellId, { buildings }, { keepsChoices: true }),
  );
