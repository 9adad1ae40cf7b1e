import { followingAbroad } from "../edits/abroad.ts";
import { removeBuildings } from "../edits/buildings.ts";
import { assign, type Edit, editCell, inSequence } from "../edits/edit.ts";
import { addCell, removeRecipe, usesOfRecipe } from "../edits/project.ts";
import { relinkFixings } from "../edits/relink.ts";
import type { Cell } from "../format/cell.ts";
import type { Recipe } from "../format/recipe.ts";
import { setFree } from "../things/building.ts";
import { withRidersCarried } from "../things/riders.ts";
import { indexById, insertSorted, removeById, sortedById } from "../util/ids.ts";
import type { ImportPlan } from "./planImport.ts";

/** On a plain copy, since searching a draft's list makes a proxy of every entry. */
const putRecipes =
  (fresh: readonly Recipe[]): Edit =>
  (project) => {
    const recipes = [...project.recipes];
    for (const recipe of fresh) {
      removeById(recipes, recipe.id);
      insertSorted(recipes, recipe);
    }
    return fresh.length > 0 ? { ...project, recipes } : project;
  };

const removeIfUnused =
  (recipeId: string): Edit =>
  (project) => {
    const { buildings, styles } = usesOfRecipe(project, recipeId);
    return buildings + styles.length === 0 ? removeRecipe(recipeId)(project) : project;
  };

/** Carries out the plan that was made for `cell`, adding that to the project if need be. */
export function applyImport(cell: Cell, plan: ImportPlan): Edit {
  const [standing, changed, gone] = [indexById(cell.buildings), indexById(plan.buildings), new Set(plan.vanished)];
  const remade = indexById(plan.recipes);
  const kept = withRidersCarried(
    cell.buildings
      .filter(({ id }) => !gone.has(id))
      .map((each) => changed.get(each.id) ?? each)
      .map((each) => (gone.has(each.on ?? "") ? setFree(each) : each)),
    // A building of a new shape may have a new origin without having moved, so its props stay where they are.
    cell.buildings.filter(({ recipe }) => !remade.has(recipe)),
  );
  const arrivals = plan.buildings.filter(({ id }) => !standing.has(id));
  const buildings = arrivals.length > 0 ? sortedById([...kept, ...arrivals]) : kept;
  const ground = plan.report.ground ? plan.ground : cell.ground;
  const change = inSequence(
    addCell(cell),
    editCell(cell.id, (draft) => assign(draft, { wires: plan.wires ?? cell.wires })),
    relinkFixings(cell.id, plan.relinks ?? []),
    removeBuildings(cell.id, plan.vanished),
    putRecipes(plan.recipes),
    editCell(cell.id, (draft) => assign(draft, { buildings, ground, source: plan.source })),
    ...(plan.formerRecipes ?? []).map(removeIfUnused),
  );
  return followingAbroad(change);
}
