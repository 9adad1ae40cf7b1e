import type { State } from "../format/cell.ts";
import { STATES } from "../format/cell.ts";
import { recipeSchema } from "../format/recipe.ts";
import { FIRST_VERSION } from "../format/versions.ts";
import { combine, hashText } from "../geometry/hash.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { Fixing } from "../layout/placeBuilding.ts";
import { placeBuilding } from "../layout/placeBuilding.ts";
import type { Obstacles } from "../obstacles/obstacles.ts";
import type { Cable, CableKind } from "../stringing/cable.ts";
import { hex } from "../stringing/cable.ts";
import { memoizeLast } from "../util/memoizeLast.ts";

/** Metres. A bracket reaches a surface that is this near. */
const BRACKET_REACH = 0.35;

/** The world itself, as the owner of fixings that no building has. */
const nobody = memoizeLast(() => {
  const recipe = recipeSchema.parse({ version: FIRST_VERSION, id: "@", kind: "prop", parts: [] });
  return placeBuilding({ id: "@", recipe: recipe.id, at: [0, 0, 0], yaw: 0 }, recipe);
});

/** A fixing made up for an end of a run or a stay. It has a bracket if `obstacles` have a surface near it. */
export function looseEnd(id: string, at: Vec3, obstacles?: Obstacles<unknown>): Fixing {
  const surface = obstacles?.nearest(at, BRACKET_REACH);
  const [hash, kind] = [hashText(id), "service" as const];
  const facing: Vec3 = surface && Math.abs(surface.normal[1]) < 0.7 ? surface.normal : [0, 0, 0];
  const local = { id, hash, kind, at, root: surface?.at ?? at, facing, isMounted: true, source: { id, kind, at } };
  return { id, hash, kind, at, facing, owner: nobody(), local, own: true, bare: !surface };
}

export const idOfNamed = (name: string, seed: number): string =>
  hex(combine(seed, hashText(name)), combine(~seed, hashText(`/${name}`)));

/** A cable that is known by a name of its own, and not by its ends, so that moving them changes none of its rolls. */
export function namedCable(name: string, seed: number, kind: CableKind, from: Fixing, to: Fixing): Cable {
  return { id: idOfNamed(name, seed), kind, from, to, hash: combine(seed, hashText(name)), threshold: 0 };
}

export const eachState = <Value>(valueIn: (state: State) => Value): Record<State, Value> =>
  Object.fromEntries(STATES.map((state) => [state, valueIn(state)])) as Record<State, Value>;
