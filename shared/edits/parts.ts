import { ExpressionError } from "../format/expression.ts";
import { type Amounts, multiplied, shiftedAll, sumOf } from "../format/formulas.ts";
import type { Amount, Part, Recipe } from "../format/recipe.ts";
import { AXES, alongAxis, type BaseBox } from "../geometry/bounds.ts";
import { add, round, subtract, type Vec3 } from "../geometry/vector.ts";
import { evaluateAll } from "../layout/resolveFixing.ts";
import { findById, insertSorted } from "../util/ids.ts";
import { assign, type Edit, editRecipe } from "./edit.ts";
import { buildingsOf } from "./project.ts";
import { editWithinLimits } from "./validRecipe.ts";

export const LEAST_SIZE = 0.01;

export const changeRecipe = (recipeId: string, values: Partial<Pick<Recipe, "name" | "kind">>): Edit =>
  editRecipe(recipeId, (recipe) => assign(recipe, values));

export const addParts = (recipeId: string, added: readonly Part[]): Edit =>
  editWithinLimits(recipeId, ({ parts }) => {
    for (const part of added) insertSorted(parts, part);
  });

export const followersOf = ({ parts }: Recipe, id: string): Part[] =>
  parts.filter((part) => part.follows === id && part.id !== id);

/** A part's box with the recipe's own values, unless a formula of its fails. */
export function boxOfPart({ parameters }: Recipe, part: Part): BaseBox | undefined {
  const values = new Map(parameters.map(({ id, value }) => [id, value]));
  try {
    const box = { at: evaluateAll(part.at, values), size: evaluateAll(part.size, values) };
    return box.size.every((side) => side > 0) ? box : undefined;
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}

/**
 * Parts that follow another keep their relative place in its box. This is written with its formulas, so they respond
 * to the same parameters.
 */
function carryFollowers(recipe: Recipe, leader: Part, before: BaseBox, after: BaseBox): void {
  const widening = Math.max(after.size[0] / before.size[0], after.size[2] / before.size[2]);
  for (const follower of followersOf(recipe, leader.id)) {
    const was = boxOfPart(recipe, follower);
    if (!was) continue;
    if (leader.shape !== "model" && (follower.shape === "gable" || follower.shape === "hip")) {
      assign(follower, roofCarried(follower, was, leader, before));
      continue;
    }
    const shareOf = (length: number, axis: number): Amount => multiplied(leader.size[axis], length / before.size[axis]);
    const at = AXES.map((axis) => sumOf(leader.at[axis], shareOf(was.at[axis] - before.at[axis], axis)));
    const size = AXES.map((axis) => shareOf(was.size[axis], axis) || LEAST_SIZE);
    const inset = follower.inset && round(Math.min(10, follower.inset * widening));
    assign(follower, { at: at as Amounts, size: size as Amounts, inset });
  }
}

/** A roof keeps its own height and its overhang, and stays on top of its walls. */
function roofCarried(roof: Part, was: BaseBox, walls: Part, before: BaseBox): Pick<Part, "at" | "size"> {
  const top = walls.at.with(1, sumOf(walls.at[1], walls.size[1])) as Amounts;
  const at = shiftedAll(top, subtract(was.at, add(before.at, [0, before.size[1], 0])));
  const size = shiftedAll(walls.size, subtract(was.size, before.size)).with(1, roof.size[1]);
  return { at, size: size.map((side) => (typeof side === "number" ? Math.max(LEAST_SIZE, side) : side)) as Amounts };
}

type PartValues = Partial<Omit<Part, "id">>;

/** The parts that follow it keep their places in its box, and are repeated as it is. */
export const changePart = (recipeId: string, id: string, change: PartValues | ((part: Part) => PartValues)): Edit =>
  editWithinLimits(recipeId, (recipe) => {
    const part = findById(recipe.parts, id);
    if (!part) return;
    const values = typeof change === "function" ? change(part) : change;
    const before = boxOfPart(recipe, part);
    assign(part, values);
    const after = boxOfPart(recipe, part);
    if (before && after && (values.at || values.size)) carryFollowers(recipe, part, before, after);
    if ("repeat" in values) for (const follower of followersOf(recipe, id)) assign(follower, { repeat: values.repeat });
  });

export const movePart = (recipeId: string, id: string, by: Vec3): Edit =>
  changePart(recipeId, id, ({ at }) => ({ at: shiftedAll(at, by) }));

/** One face of a box: its axis, and whether it is the high one or the low one. */
export interface BoxFace {
  axis: number;
  side: 1 | -1;
}

/** Moves one face outward by `growth` metres. The opposite face stays where it is. */
export function resizePart(recipeId: string, id: string, { axis, side }: BoxFace, growth: number): Edit {
  const drift = axis === 1 ? Math.min(0, side) * growth : (side * growth) / 2;
  return changePart(recipeId, id, ({ at, size }) => ({
    at: shiftedAll(at, alongAxis(axis, drift)),
    size: shiftedAll(size, alongAxis(axis, growth)) as Amounts,
  }));
}

/** Its followers go too, and so does whatever placed buildings say about those parts' fixings. */
export const removePart = (recipeId: string, id: string): Edit =>
  editRecipe(recipeId, (recipe, project) => {
    if (!findById(recipe.parts, id)) return;
    const gone = new Set([id, ...followersOf(recipe, id).map((part) => part.id)]);
    recipe.parts = recipe.parts.filter((part) => !gone.has(part.id));
    const isGone = (copy: string): boolean =>
      gone.has(copy) || (gone.has(copy.replace(/(#\d+)+$/, "")) && !findById(recipe.parts, copy));
    for (const building of buildingsOf(project, recipeId)) {
      const fixings = building.fixings?.filter(({ part }) => !isGone(part));
      const off = building.off?.filter((fixing) => !isGone(fixing.split("/")[0]));
      assign(building, { fixings: fixings?.length ? fixings : undefined, off: off?.length ? off : undefined });
    }
  });
