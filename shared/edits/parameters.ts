import { ExpressionError, evaluate } from "../format/expression.ts";
import { type Amounts, substituted, usesParameters } from "../format/formulas.ts";
import { type Amount, type Parameter, parameterSchema, type Recipe, type RecipeFixing } from "../format/recipe.ts";
import { findById, insertSorted, removeById } from "../util/ids.ts";
import { keepingAttachments } from "./attachments.ts";
import { assign, type Edit, editRecipe, undrafted } from "./edit.ts";
import { buildingsOf } from "./project.ts";
import { editWithinLimits } from "./validRecipe.ts";

type Rewrite = (amount: Amount) => Amount;

function rewriteFixing(fixing: RecipeFixing, rewrite: Rewrite): void {
  const all = (amounts: Amounts): Amounts => amounts.map(rewrite) as Amounts;
  const { at, offset, row } = fixing;
  assign(fixing, { at: all(at), offset: offset && all(offset) });
  if (row) assign(row, { to: all(row.to), spacing: rewrite(row.spacing) });
}

function rewriteRecipe({ parts }: Recipe, rewrite: Rewrite): void {
  const all = (amounts: Amounts): Amounts => amounts.map(rewrite) as Amounts;
  for (const part of parts) {
    assign(part, { at: all(part.at), size: all(part.size) });
    for (const repeat of part.repeat ?? []) {
      const count = rewrite(repeat.count);
      assign(repeat, {
        count: typeof count === "number" ? Math.max(0, Math.floor(count + 1e-9)) : count,
        step: all(repeat.step),
      });
    }
    for (const fixing of part.fixings) rewriteFixing(fixing, rewrite);
  }
}

/** Why a parameter cannot have this name, if it cannot. */
export function whyNotAParameterName(recipe: Recipe, name: string): string | undefined {
  if (!parameterSchema.shape.id.safeParse(name).success) return "Use letters, digits and _, starting with a letter.";
  return findById(recipe.parameters, name) && `There is already a parameter “${name}”.`;
}

export const addParameter = (recipeId: string, parameter: Parameter): Edit =>
  editRecipe(recipeId, ({ parameters }) => insertSorted(parameters, parameter));

export const changeParameter = (recipeId: string, id: string, values: Partial<Omit<Parameter, "id">>): Edit =>
  keepingAttachments(editRecipe(recipeId, ({ parameters }) => assign(findById(parameters, id), values)));

/** Formulas, and the values that buildings give it, take the new name too. */
export const renameParameter = (recipeId: string, from: string, to: string): Edit =>
  editWithinLimits(recipeId, (recipe, project) => {
    if (!findById(recipe.parameters, from) || whyNotAParameterName(recipe, to)) return;
    const rewrite: Rewrite = (amount) => (typeof amount === "number" ? amount : substituted(amount, from, to));
    assign(findById(recipe.parameters, from), { id: to });
    rewriteRecipe(recipe, rewrite);
    for (const building of buildingsOf(project, recipeId)) {
      for (const fixing of building.fixings ?? []) rewriteFixing(fixing, rewrite);
      const entries = Object.entries(undrafted(building.parameters) ?? {}).map(([id, value]) => [
        id === from ? to : id,
        value,
      ]);
      if (building.parameters) assign(building, { parameters: Object.fromEntries(entries) });
    }
  });

function withValue(amount: Amount, { id, value }: Parameter): Amount {
  if (typeof amount === "number") return amount;
  const formula = substituted(amount, id, String(value));
  if (formula === amount || usesParameters(formula)) return formula;
  try {
    return Number(evaluate(formula, new Map()).toPrecision(12));
  } catch (error) {
    if (error instanceof ExpressionError) return formula;
    throw error;
  }
}

/** Formulas keep its value as a number, so the recipe looks as it did. Buildings lose their own values for it. */
export const removeParameter = (recipeId: string, id: string): Edit =>
  editWithinLimits(recipeId, (recipe, project) => {
    const parameter = findById(recipe.parameters, id);
    if (!parameter) return;
    const rewrite: Rewrite = (amount) => withValue(amount, parameter);
    rewriteRecipe(recipe, rewrite);
    for (const building of buildingsOf(project, recipeId)) {
      for (const fixing of building.fixings ?? []) rewriteFixing(fixing, rewrite);
      const others = Object.entries(undrafted(building.parameters) ?? {}).filter(([name]) => name !== id);
      assign(building, { parameters: others.length > 0 ? Object.fromEntries(others) : undefined });
    }
    removeById(recipe.parameters, id);
  });
