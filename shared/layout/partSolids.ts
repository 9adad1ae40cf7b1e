import { makeFrame } from "../geometry/frame.ts";
import { containsPoint, makeSolid, type Solid } from "../geometry/solid.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { memoize } from "../util/memo.ts";
import { meshPathOf } from "./partMeshes.ts";
import type { LocalFixing } from "./resolveFixing.ts";
import type { LocalPart, ResolvedRecipe } from "./resolveRecipe.ts";

const surfacesIn = memoize(
  ({ recipe }: ResolvedRecipe) => new Set(recipe.parts.filter(meshPathOf).map(({ id }): string | undefined => id)),
);

/** Whether a part is, or is a hidden box that follows, a model whose triangles cables meet. */
export function isCoarse(resolved: ResolvedRecipe, { source }: LocalPart): boolean {
  const surfaces = surfacesIn(resolved);
  return surfaces.size > 0 && (surfaces.has(source.id) || (!source.visible && surfaces.has(source.follows)));
}

/** The parts that have a collision box. The ground has none, nor has a model that other boxes outline. */
export const boxedParts = memoize((resolved: ResolvedRecipe): LocalPart[] => {
  const outlined = new Set(
    resolved.parts.filter((part) => isCoarse(resolved, part)).map(({ source }) => source.follows),
  );
  return resolved.parts.filter(
    ({ source }) =>
      source.collides && (!meshPathOf(source) || (source.surface === "solid" && !outlined.has(source.id))),
  );
});

/** The parts that collide, in the building's own frame. */
export const partSolids = memoize((resolved: ResolvedRecipe): { part: LocalPart; solid: Solid }[] =>
  boxedParts(resolved).map((part) => ({ part, solid: makeSolid(makeFrame(part.at, 0), part.size, part.slopes) })),
);

const partAround = (resolved: ResolvedRecipe, point: Vec3): LocalPart | undefined =>
  partSolids(resolved).find(({ part, solid }) => !isCoarse(resolved, part) && containsPoint(solid, point))?.part;

const burialsIn = memoize((resolved: ResolvedRecipe) => memoize(({ at }: LocalFixing) => partAround(resolved, at)));

/** The part of its own building that a fixing is inside, so that no cable can leave it. */
export const buriedIn = (resolved: ResolvedRecipe, fixing: LocalFixing): LocalPart | undefined =>
  burialsIn(resolved)(fixing);
