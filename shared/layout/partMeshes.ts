import { modelOf, type Part, type Recipe } from "../format/recipe.ts";
import { type Affine, composed, scaling, transformedBounds } from "../geometry/affine.ts";
import type { BaseBox, Bounds } from "../geometry/bounds.ts";
import { fitInto } from "../geometry/fit.ts";
import type { Meshes, Triangles } from "../obstacles/triangles.ts";
import { memoize } from "../util/memo.ts";

/** What is stretched to fill a part's box. */
export const leantBounds = (bounds: Bounds, part?: Pick<Part, "lean">): Bounds =>
  part?.lean ? transformedBounds([...part.lean, 0, 0, 0], bounds) : bounds;

/** From a model's own units into its building's frame: leant as its part says, then stretched to fill the part's box. */
export function modelToBuilding(bounds: Bounds, part: BaseBox & { source?: Pick<Part, "lean"> }): Affine {
  const lean = part.source?.lean && [...part.source.lean, 0, 0, 0];
  const { scale, shift } = fitInto(leantBounds(bounds, part.source), part);
  return lean ? composed(scaling(scale, shift), lean) : scaling(scale, shift);
}

/** The file whose triangles stand in cables' way in place of a part's box, if there is one. */
export const meshPathOf = (part: Part): string | undefined => part.surface && modelOf(part);

export const meshPathsOf = memoize(({ parts }: Recipe): string[] => parts.flatMap((part) => meshPathOf(part) ?? []));

export function trianglesOf(part: Part, meshes: Meshes | undefined): Triangles | undefined {
  const found = meshes?.[meshPathOf(part) ?? ""];
  return typeof found === "object" ? found : undefined;
}

/** The files that must be read before some buildings can be strung, each once. `pole` is the recipe of automatic poles. */
export function meshPathsFor(
  recipes: readonly Recipe[],
  buildings: readonly { recipe: string }[],
  pole?: string,
): string[] {
  const used = new Set([pole, ...buildings.map(({ recipe }) => recipe)]);
  return [...new Set(recipes.filter(({ id }) => used.has(id)).flatMap(meshPathsOf))];
}
