import type { ZodType } from "zod";
import { cellSchema } from "../../../shared/format/cell.ts";
import { manifestSchema } from "../../../shared/format/project.ts";
import { readFile } from "../../../shared/format/readFile.ts";
import { type Recipe, recipeSchema } from "../../../shared/format/recipe.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { memoizeLast } from "../../../shared/util/memoizeLast.ts";

/** Recipes that can be placed: the project's own, or those of a sample. */
export interface Kit {
  id: string;
  name: string;
  recipes: Recipe[];
  /** The styles that its sample uses. */
  styles?: string[];
}

// Hillside and Market Cross only borrow the houses of other samples.
const files = import.meta.glob<string>(
  [
    "../../../resources/samples/*/{spanwright.json,recipes/*.json,cells/*.json}",
    "!../../../resources/samples/{hillside,market-cross}/**",
  ],
  {
    eager: true,
    query: "?raw",
    import: "default",
  },
);

/** A model's file would not come along into the project. */
const isSelfContained = ({ parts }: Recipe): boolean => parts.every((part) => !("model" in part));

const readKits = memoizeLast((): Kit[] =>
  Object.keys(files).flatMap((path) => {
    const [, folder, id] = /^(.*\/([^/]+)\/)spanwright\.json$/.exec(path) ?? [];
    if (!id) return [];
    const read = <Value>(start: string, schema: ZodType<Value>): Value[] =>
      Object.entries(files)
        .filter(([other]) => other.startsWith(folder + start))
        .flatMap(([other, text]) => readFile({ path: other, text }, schema).value ?? []);
    const name = read("spanwright.json", manifestSchema)[0]?.name ?? id;
    const styles = read("cells/", cellSchema).map(({ style }) => style);
    return [{ id, name, styles, recipes: read("recipes/", recipeSchema).filter(isSelfContained) }];
  }),
);

export const OWN_KIT = "/own";

/**
 * The project's recipes, then the kits that suit the style, then the rest. A built-in recipe has its kit's name in its
 * id. If the project has a copy of it, the copy is used.
 */
export const kitsFor = memoizeLast((own: Recipe[], styleId: string): Kit[] => {
  const suits = ({ styles }: Kit): number => Number(styles?.includes(styleId));
  const builtIn = readKits()
    .toSorted((a, b) => suits(b) - suits(a))
    .map((kit) => ({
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
