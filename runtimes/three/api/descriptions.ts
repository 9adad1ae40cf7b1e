// The package declares these in full, with their help, from the same schemas: see scripts/describedTypes.ts.
import type { z } from "zod";
import type { cellSchema } from "../../../shared/format/cell.ts";
import type { recipeSchema } from "../../../shared/format/recipe.ts";
import type { styleSchema } from "../../../shared/format/style.ts";

type Unversioned<File> = Omit<File, "version"> & { version?: number };

export type CellDescription = Unversioned<z.input<typeof cellSchema>>;
export type RecipeDescription = Unversioned<z.input<typeof recipeSchema>>;
export type StyleDescription = z.input<typeof styleSchema>;
/** The published types narrow this to the keys that hold a choice, such as `kind`. */
export type ChoiceKey = string;
