// What the import dialog does to a scene's tree. Each gives new choices, for `objectsOf` to show.

import { isFloor, type Role } from "../format/levelSource.ts";
import { touchingSets } from "../geometry/touching.ts";
import { scaleSuggestedBy } from "../layout/scaleHint.ts";
import { type LevelChoices, type LevelObject, NO_CHOICES, objectsOf } from "./levelObjects.ts";
import { type LevelListing, nodesUnder } from "./levelScene.ts";

const namesUnder = ({ roots }: LevelListing, names: readonly string[]): Set<string> => {
  const wanted = new Set(names);
  return new Set(nodesUnder(nodesUnder(roots).filter(({ name }) => wanted.has(name))).map(({ name }) => name));
};

/** Gives some nodes, and all that is under them, one role. Without a role they are guessed again. */
export function withRole(
  listing: LevelListing,
  choices: LevelChoices,
  names: readonly string[],
  role?: Role,
): LevelChoices {
  const under = namesUnder(listing, names);
  const kept = [...choices.roles].filter(([name]) => !under.has(name));
  return { ...choices, roles: new Map([...kept, ...(role ? names.map((name) => [name, role] as const) : [])]) };
}

/** Makes a node's children objects of their own, or parts the nodes that were joined with it. */
export function withOpened(choices: LevelChoices, name: string): LevelChoices {
  const joined = choices.joined.filter((names) => !names.includes(name));
  const wasOneOfSeveral = choices.joined.some((names) => names.length > 1 && names.includes(name));
  return { ...choices, joined, opened: wasOneOfSeveral ? choices.opened : [...new Set([...choices.opened, name])] };
}

/** Makes some nodes, or all that is under one, a single object. It has the name and role of the first. */
export function withJoined(listing: LevelListing, choices: LevelChoices, names: readonly string[]): LevelChoices {
  const under = namesUnder(listing, names);
  const others = choices.joined
    .map((each) => each.filter((name) => !under.has(name)))
    .filter(({ length }) => length > 0);
  return {
    ...choices,
    roles: new Map(
      [...choices.roles].filter(([name, role]) => name === names[0] || !under.has(name) || role === "ignored"),
    ),
    opened: choices.opened.filter((name) => !under.has(name)),
    joined: [...others, names],
  };
}

/** Metres. */
const TOUCHING = 0.1;

/** The names of an object and of the buildings that it touches, directly or not: the pieces of one house. */
export function piecesAround(objects: readonly LevelObject[], name: string): string[] {
  const pieces = objects.filter((object) => object.role === "building" || object.name === name);
  const sets = touchingSets(pieces, ({ bounds }) => bounds, TOUCHING).map((set) => set.map((each) => each.name));
  return [name, ...(sets.find((set) => set.includes(name)) ?? []).filter((other) => other !== name)];
}

/** The scale to try, if the scene is plainly not in metres at the one that it has. */
export function suggestedScale(listing: LevelListing, scale = 1): number | undefined {
  const solid = objectsOf(listing, { ...NO_CHOICES, scale }).filter(({ role }) => role !== "ignored" && !isFloor(role));
  const factor = scaleSuggestedBy(solid.map(({ bounds }) => bounds));
  return factor && Number((factor * scale).toPrecision(6));
}
