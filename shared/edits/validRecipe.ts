import type { Project } from "../format/project.ts";
import { type Recipe, recipeSchema } from "../format/recipe.ts";
import { findById } from "../util/ids.ts";
import { keepingAttachments } from "./attachments.ts";
import { type Edit, editRecipe } from "./edit.ts";

/** As `editRecipe`, but changes nothing if the recipe could not be read back, as when a formula grows past its limit. */
export const editWithinLimits =
  (recipeId: string, change: (recipe: Recipe, project: Project) => void): Edit =>
  (project) => {
    const next = keepingAttachments(editRecipe(recipeId, change))(project);
    return next === project || recipeSchema.safeParse(findById(next.recipes, recipeId)).success ? next : project;
  };
