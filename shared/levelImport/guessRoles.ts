import type { Role } from "../format/levelSource.ts";
import { type Bounds, sizeOf, unionOf } from "../geometry/bounds.ts";
import { touchFinder } from "../geometry/touching.ts";
import { type Hint, hintsOf } from "./names.ts";

/** All that a guess goes by. */
export interface Guessable {
  /** Its own first, then those under it, then those above it. */
  names: string[];
  /** In metres. */
  bounds: Bounds;
  /** The share of its area that is upright and in its upper half. */
  walls: number;
}

/** Metres. Nothing lower than this can hold a cable over anyone's head. */
export const LOWEST_HOLDER = 3.2;
const [WIDEST_POLE, WIDEST_NAMED_POLE] = [2.5, 12];
const TOUCHING = 0.1;

function proportionsOf({ bounds }: Guessable): { height: number; narrow: number; wide: number } {
  const [width, height, depth] = sizeOf(bounds);
  return { height, narrow: Math.min(width, depth), wide: Math.max(width, depth) };
}

function suits(hint: Hint, thing: Guessable): boolean {
  const { height, wide } = proportionsOf(thing);
  if (hint === "pole") return wide < Math.min(WIDEST_NAMED_POLE, 0.8 * height);
  if (hint === "terrain") return height < wide / 2 || !hintsOf(thing.names[0]).includes("building");
  if (hint === "road" || hint === "ground") return height < wide && (thing.walls < 0.08 || height < 1.5);
  return true;
}

function isFlat(thing: Guessable): boolean {
  const { height, narrow } = proportionsOf(thing);
  return (
    (narrow > 3 && height < Math.min(2.5, narrow / 6)) || (narrow > 40 && height < narrow / 4 && thing.walls < 0.002)
  );
}

/** A role for each thing: by its names where its shape agrees, else by its shape and what it touches. */
export function guessRoles(things: readonly Guessable[]): Role[] {
  const standing = things.filter((thing) => !isFlat(thing));
  const touching = touchFinder(standing, ({ bounds }) => bounds);

  /** A slab that rests on walls, with little on top of it, is a roof or a bridge. */
  function isHeldUp({ bounds }: Guessable): boolean {
    const others = touching(bounds, TOUCHING).map((other) => other.bounds);
    const under = others.filter(({ min, max }) => min[1] < bounds.min[1] - 2 && max[1] < bounds.max[1] + 1.5);
    return under.length > others.length - under.length;
  }

  return things.map((thing): Role => {
    const { height, wide } = proportionsOf(thing);
    const hint = thing.names.flatMap(hintsOf).find((each) => suits(each, thing));
    if (hint === "terrain") return "ground";
    // The ground under a street may be part of a mesh that is named for its houses.
    const isFloor = hint === "ground" || (isFlat(thing) && (!hint || (hint === "building" && wide > 24)));
    if (isFloor) return isHeldUp(thing) ? "building" : "ground";
    if (hint) return hint;
    const neighbours = touching(thing.bounds, TOUCHING).filter((other) => other !== thing);
    if (height < LOWEST_HOLDER) {
      const stack = sizeOf(unionOf([thing, ...neighbours].map(({ bounds }) => bounds)))[1];
      return wide >= 1.5 && stack >= LOWEST_HOLDER && thing.walls > 0.1 ? "building" : "prop";
    }
    const isThin = wide < WIDEST_POLE && wide < height * 0.3;
    const isAlone = neighbours.every((other) => proportionsOf(other).wide > 24 || proportionsOf(other).height < 2);
    if (!isThin || !isAlone) return "building";
    return thing.walls > 0.15 ? "pole" : "prop";
  });
}
