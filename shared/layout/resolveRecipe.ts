import { ExpressionError, evaluate } from "../format/expression.ts";
import { LIMITS } from "../format/limits.ts";
import type { Step } from "../format/problem.ts";
import type { Part, Recipe } from "../format/recipe.ts";
import type { Slope } from "../geometry/solid.ts";
import { addScaled, type Vec3 } from "../geometry/vector.ts";
import { sortedById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import { copyId, evaluateAll, type LocalFixing, type Parameters, resolveFixing } from "./resolveFixing.ts";
import { slopesOf } from "./roofs.ts";

/** One copy of a part, in its building's own frame. */
export interface LocalPart {
  id: string;
  at: Vec3;
  size: Vec3;
  slopes: Slope[];
  source: Part;
}

/** A recipe with its arithmetic worked out and its repeats and rows unrolled. Parts and fixings are sorted by id. */
export interface ResolvedRecipe {
  recipe: Recipe;
  parameters: Parameters;
  parts: LocalPart[];
  fixings: LocalFixing[];
  /** Entries that could not be worked out, and were left out. */
  faults: { path: Step[]; message: string }[];
}

function copiesOf(part: Part, parameters: Parameters): LocalPart[] {
  const size = evaluateAll(part.size, parameters);
  if (size.some((side) => side <= 0 || side > LIMITS.size)) {
    throw new ExpressionError(`each size must be above 0 and at most ${LIMITS.size}, but it is [${size.join(", ")}]`);
  }
  let copies = [{ indices: [] as number[], at: evaluateAll(part.at, parameters) }];
  for (const repeat of part.repeat ?? []) {
    const count = Math.max(0, Math.floor(evaluate(repeat.count, parameters) + 1e-9));
    if (count > LIMITS.repeat || count * copies.length > LIMITS.partsPerBuilding) {
      throw new ExpressionError(
        `over the limit of ${LIMITS.repeat} copies a repeat, or ${LIMITS.partsPerBuilding} in all`,
      );
    }
    const step = evaluateAll(repeat.step, parameters);
    copies = copies.flatMap(({ indices, at }) =>
      Array.from({ length: count }, (_, i) => ({ indices: [...indices, i], at: addScaled(at, step, i) })),
    );
  }
  const slopes = slopesOf(part, size);
  return copies.map(({ indices, at }) => {
    // A copy's id does not depend on the counts, so a wider house keeps the fixings that it had.
    const id =
      indices.length > 1 && indices.some(Boolean)
        ? `${part.id}#${indices.join("#")}`
        : copyId(part.id, indices[0] ?? 0);
    return { id, at, size, slopes, source: part };
  });
}

function resolve(recipe: Recipe, parameters: Parameters): ResolvedRecipe {
  const parts = new Map<string, LocalPart>();
  const fixings = new Map<string, LocalFixing>();
  const faults: ResolvedRecipe["faults"] = [];

  function attempt(path: Step[], work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      faults.push({ path, message: error.message });
    }
  }

  function put<Item extends { id: string }>(into: Map<string, Item>, items: Item[], limit: number, what: string): void {
    if (into.size + items.length > limit) throw new ExpressionError(`over the limit of ${limit} ${what} a building`);
    const twin = items.find((item) => into.has(item.id));
    if (twin) throw new ExpressionError(`duplicate id "${twin.id}": a row or a repeat makes it too`);
    for (const item of items) into.set(item.id, item);
  }

  for (const part of sortedById(recipe.parts)) {
    const path: Step[] = ["parts", { id: part.id }];
    attempt(path, () => {
      const copies = copiesOf(part, parameters);
      put(parts, copies, LIMITS.partsPerBuilding, "parts");
      for (const fixing of sortedById(part.fixings)) {
        attempt([...path, "fixings", { id: fixing.id }], () => {
          for (const copy of copies) {
            put(fixings, resolveFixing(fixing, copy, parameters), LIMITS.fixingsPerBuilding, "fixings");
          }
        });
      }
    });
  }
  return {
    recipe,
    parameters,
    parts: sortedById([...parts.values()]),
    fixings: sortedById([...fixings.values()]),
    faults,
  };
}

const MOST_CACHED_VARIANTS = 256;
const variantsOf = memoize((_: Recipe) => new Map<string, ResolvedRecipe>());

/** Buildings with the same recipe and values get the same object. */
export function resolveRecipe(recipe: Recipe, overrides: Readonly<Record<string, number>> = {}): ResolvedRecipe {
  const values = recipe.parameters.map(({ id, value }): [string, number] => [
    id,
    Object.hasOwn(overrides, id) ? overrides[id] : value,
  ]);
  const variants = variantsOf(recipe);
  const key = values.join();
  const resolved = variants.get(key) ?? resolve(recipe, new Map(values));
  if (!variants.has(key) && variants.size >= MOST_CACHED_VARIANTS) variants.clear();
  variants.set(key, resolved);
  return resolved;
}
