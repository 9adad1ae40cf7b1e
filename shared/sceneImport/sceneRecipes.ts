import type { Cell } from "../format/cell.ts";
import type { MadeRecipe } from "../format/levelSource.ts";
import type { Project } from "../format/project.ts";
import type { Recipe, RecipeKind } from "../format/recipe.ts";
import { roundPoint, type Vec3 } from "../geometry/vector.ts";
import type { Model } from "../models/model.ts";
import { type ModelRecipeOptions, modelRecipe, modelSize } from "../models/modelRecipe.ts";
import { freeId } from "../util/freeId.ts";
import { findById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import { reshaped } from "./reshape.ts";
import { onObject, type SceneObject, sizeInScene } from "./sourceScene.ts";

/** An object that becomes a building, and the recipe that the last import gave it in the same role. */
export interface Placed extends SceneObject {
  kind: RecipeKind;
  formerRecipe?: string;
}

export interface RecipePlan {
  made: MadeRecipe;
  objects: Placed[];
  /** Absent where the project's recipe is already right. */
  fresh?: { recipe: Recipe; path: string; shape: string };
}

export const slugOf = (name: string): string =>
  [...name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 48).join("").replace(/^-|-$/g, "") || "object";

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()].sort((p, q) => q.length - p.length);
}

/** A recipe is made at the size that most of its objects have, since fixings are suggested by the metre. */
function usualScale(objects: readonly Placed[]): Vec3 {
  const scales = objects.map(({ scale }) => scale.map((factor) => Number(Math.abs(factor).toPrecision(5))) as Vec3);
  return groupBy(scales, String)[0][0];
}

const fitsOf = memoize((_: Model) => new Map<string, Recipe>());

/** Fitting is nearly all of a plan's time, so a plan that is made again after an edit reuses it. */
function fitted(model: Model, options: ModelRecipeOptions, onProgress: (share: number) => void): Recipe {
  const [fits, key] = [fitsOf(model), JSON.stringify(options)];
  const recipe = fits.get(key) ?? modelRecipe(model, options, onProgress);
  fits.set(key, recipe);
  return recipe;
}

/** One recipe for each shape and kind. A shape that was edited keeps the recipe, and so the fixings, that it had. */
export function planRecipes(
  project: Project,
  { id: cellId, source }: Cell,
  placed: readonly Placed[],
  onProgress?: (share: number) => void,
): RecipePlan[] {
  const known = (source?.recipes ?? []).flatMap((made) => {
    const recipe = findById(project.recipes, made.id);
    return recipe ? [{ made, recipe }] : [];
  });
  const groups = groupBy(placed, ({ shape, kind }) => `${shape} ${kind}`).map((objects) => {
    const [{ shape, kind }] = objects;
    const ofKind = known.filter(({ recipe }) => recipe.kind === kind);
    const former = known.find(({ made }) => objects.some(({ formerRecipe }) => formerRecipe === made.id));
    const same = former?.made.shape === shape ? former : ofKind.find(({ made }) => made.shape === shape);
    return { objects, former, same };
  });
  // A recipe that another cell uses must not be reshaped by this scene's import.
  const usedElsewhere = project.cells.filter((cell) => cell.id !== cellId).flatMap(({ buildings }) => buildings);
  const claimed = new Set([...groups.map(({ same }) => same?.made.id), ...usedElsewhere.map(({ recipe }) => recipe)]);
  const taken: { id: string }[] = [...project.recipes];

  const toFit = groups.filter(({ same }) => !same).length;
  let done = 0;

  return groups.map(({ objects, former, same }): RecipePlan => {
    if (same) return { made: same.made, objects };
    const [{ name, shape, kind, model }] = objects;
    const label = name.replace(/[\s._-]*\(?\d+\)?$/, "") || name;
    const id = former && !claimed.has(former.made.id) ? former.made.id : freeId(slugOf(label), taken);
    claimed.add(id);
    taken.push({ id });
    const scale = usualScale(objects);
    const path = `models/scenes/${slugOf(label)}-${shape}.glb`;
    const recipe = onObject(name, () => {
      const size = modelSize({ bounds: { min: [0, 0, 0], max: roundPoint(sizeInScene({ model, scale })) } });
      const made = fitted(model, { id, name: label, kind, path, size }, (share) =>
        onProgress?.((done + share) / toFit),
      );
      return former ? reshaped(former.recipe, made, model.empties.length > 0, project) : made;
    });
    done++;
    onProgress?.(done / toFit);
    return { made: { id, shape, scale }, objects, fresh: { recipe, path, shape } };
  });
}
