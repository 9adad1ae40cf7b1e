import { makeFrame } from "../geometry/frame.ts";
import { containsPoint, makeSolid, type Solid } from "../geometry/solid.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { memoize } from "../util/memo.ts";
import type { LocalFixing } from "./resolveFixing.ts";
import type { LocalPart, ResolvedRecipe } from "./resolveRecipe.ts";

/** The parts that collide, in the building's own frame. */
export const partSolids = memoize(({ parts }: ResolvedRecipe): { part: LocalPart; solid: Solid }[] =>
  parts
    .filter(({ source }) => source.collides)
    .map((part) => ({ part, solid: makeSolid(makeFrame(part.at, 0), part.size, part.slopes) })),
);

const partAround = (resolved: ResolvedRecipe, point: Vec3): LocalPart | undefined =>
  partSolids(resolved).find(({ solid }) => containsPoint(solid, point))?.part;

const burialsIn = memoize((resolved: ResolvedRecipe) => memoize(({ at }: LocalFixing) => partAround(resolved, at)));

/** The part of its own building that a fixing is inside, so that no cable can leave it. */
export const buriedIn = (resolved: ResolvedRecipe, fixing: LocalFixing): LocalPart | undefined =>
  burialsIn(resolved)(fixing);
