import { displayName, findById } from "../../shared/format/ids.ts";
import { manifestSchema } from "../../shared/format/project.ts";
import { readFile } from "../../shared/format/readFile.ts";
import { type Recipe, recipeSchema } from "../../shared/format/recipe.ts";
import { stage } from "../../shared/scene/stage.ts";

/** Recipes that can be placed: the project's own, or those of a sample. */
export interface Kit {
  id: string;
  name: string;
  recipes: Recipe[];
}

const files = import.meta.glob<string>("../../resources/samples/*/{spanwright.json,recipes/*.json}", {
  eager: true,
  query: "?raw",
  import: "default",
});

/** A model's file would not come along into the project. */
const isSelfContained = ({ parts }: Recipe): boolean => parts.every((part) => !("model" in part));

const readKits = stage((): Kit[] =>
  Object.keys(files).flatMap((path) => {
    const [, folder, id] = /^(.*\/([^/]+)\/)spanwright\.json$/.exec(path) ?? [];
    if (!id) return [];
    const recipes = Object.entries(files)
      .filter(([other]) => other.startsWith(`${folder}recipes/`))
      .flatMap(([other, text]) => readFile({ path: other, text }, recipeSchema).value ?? [])
      .filter(isSelfContained);
    return [{ id, name: readFile({ path, text: files[path] }, manifestSchema).value?.name ?? id, recipes }];
  }),
);

export const OWN_KIT = "/own";

/** The project's recipes first. A built-in one has its kit's name in its id, and gives way to the project's copy. */
export const kitsFor = stage((own: Recipe[]): Kit[] => {
  const builtIn = readKits().map((kit) => ({
    ...kit,
    recipes: kit.recipes.map((recipe) => {
      const twin = own.find(({ id, name }) => id === recipe.id && name === recipe.name);
      return twin ?? findById(own, `${kit.id}-${recipe.id}`) ?? asCopied(kit.id, recipe);
    }),
  }));
  return [{ id: OWN_KIT, name: "This project", recipes: own }, ...builtIn].filter(({ recipes }) => recipes.length > 0);
});

// Kept, so that a recipe stays the same object and its thumbnail is drawn once.
const copies = new WeakMap<Recipe, Recipe>();

function asCopied(kitId: string, recipe: Recipe): Recipe {
  const copy = copies.get(recipe) ?? { ...recipe, id: `${kitId}-${recipe.id}`, name: displayName(recipe) };
  copies.set(recipe, copy);
  return copy;
}
