import type { Building, Cell, WirePoint } from "../format/cell.ts";
import { holderOf, isCarriedBy } from "../format/links.ts";
import type { Recipe } from "../format/recipe.ts";
import { toWorld } from "../geometry/frame.ts";
import { roundPoint, type Vec3 } from "../geometry/vector.ts";
import { placeBuilding } from "../layout/placeBuilding.ts";
import { placementOf } from "../layout/plots.ts";
import { findById, insertSorted } from "../util/ids.ts";
import { assign, type Edit, editBuilding, editCell, inSequence, undrafted } from "./edit.ts";
import { addRecipe } from "./project.ts";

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
  editBuilding(cellId, id, (building) => assign(building, values));

const unlessEmpty = <Value extends object>(value: Value): Value | undefined =>
  Object.keys(value).length > 0 ? value : undefined;

/** Without a value, the building goes back to its recipe's. */
export const overrideParameter = (cellId: string, id: string, parameter: string, value: number | undefined): Edit =>
  editBuilding(cellId, id, (building) => {
    const parameters = { ...building.parameters };
    assign(parameters, { [parameter]: value });
    assign(building, { parameters: unlessEmpty(parameters) });
  });

/** Overrides of parameters that the new recipe does not have are dropped. */
export const swapRecipe = (cellId: string, id: string, recipe: Recipe): Edit =>
  editBuilding(cellId, id, (building) => {
    const kept = Object.entries(building.parameters ?? {}).filter(([name]) => findById(recipe.parameters, name));
    assign(building, { recipe: recipe.id, parameters: unlessEmpty(Object.fromEntries(kept)) });
  });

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

/** Where a wire's point is in the world. One whose fixing cannot be found is taken to be at its building's foot. */
export function whereHeld(point: WirePoint, cell: Cell, recipes: readonly Recipe[]): Vec3 | undefined {
  if (Array.isArray(point)) return point;
  const building = findById(cell.buildings, holderOf(point));
  if (!building) return undefined;
  if ("building" in point) return roundPoint(toWorld(placementOf(building), point.at));
  const recipe = findById(recipes, building.recipe);
  return roundPoint((recipe && findById(placeBuilding(building, recipe).fixings, point.fixing)?.at) ?? building.at);
}

/**
 * A winch or a wire that only these buildings carry goes with them; any other wire keeps its shape and lets go of them.
 * Cable choices stay, and are listed as problems.
 */
export function removeBuildings(cellId: string, ids: readonly string[]): Edit {
  const gone = new Set(ids);
  return (project) => {
    const cell = findById(project.cells, cellId);
    if (!cell?.buildings.some(({ id }) => gone.has(id))) return project;
    const isLoose = (point: WirePoint): boolean => gone.has(holderOf(point) ?? "");
    const letGo = (point: WirePoint): WirePoint => (isLoose(point) && whereHeld(point, cell, project.recipes)) || point;
    const wires = cell.wires
      .filter((wire) => !isCarriedBy(wire, gone))
      .map((wire) => (wire.points.some(isLoose) ? { ...wire, points: wire.points.map(letGo) } : wire));
    const buildings = cell.buildings.filter(({ id }) => !gone.has(id));
    const frozen = unlessEmpty(cell.frozen?.filter((id) => !gone.has(id)) ?? []);
    const winches = unlessEmpty(cell.winches?.filter(({ building }) => !gone.has(building ?? "")) ?? []);
    return editCell(cellId, (draft) => assign(draft, { buildings, wires, frozen, winches }))(project);
  };
}
