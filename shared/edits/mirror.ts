import { type Amounts, subtractedFrom } from "../format/formulas.ts";
import type { Part, RecipeFixing } from "../format/recipe.ts";

const flipped = (amounts: Amounts, axis: number, total: number): Amounts =>
  amounts.with(axis, subtractedFrom(total, amounts[axis])) as Amounts;

/** The same entry on the other side of its part's middle. */
export function mirroredFixing(fixing: RecipeFixing, axis: 0 | 2): RecipeFixing {
  const { at, offset, row } = fixing;
  return {
    ...fixing,
    at: flipped(at, axis, 1),
    ...(offset && { offset: flipped(offset, axis, 0) }),
    ...(row && { row: { ...row, to: flipped(row.to, axis, 1) } }),
  };
}

/** The same part, with its repeats and fixings, on the other side of the building's origin. */
export function mirroredPart(part: Part, axis: 0 | 2): Part {
  return {
    ...part,
    at: flipped(part.at, axis, 0),
    ...(part.repeat && { repeat: part.repeat.map((each) => ({ ...each, step: flipped(each.step, axis, 0) })) }),
    fixings: part.fixings.map((fixing) => mirroredFixing(fixing, axis)),
  };
}
