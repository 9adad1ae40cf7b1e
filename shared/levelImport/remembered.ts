import type { LevelSettings, LevelSource, Role } from "../format/levelSource.ts";
import { type LevelChoices, NO_CHOICES, objectsOf } from "./levelObjects.ts";
import { type LevelListing, nodesUnder } from "./levelScene.ts";
import { matchObjects } from "./matchObjects.ts";
import { shaped } from "./objectShape.ts";

/** The choices of the last import, for the scene as it is now. An object's role follows it through a change of name. */
export function rememberedChoices(listing: LevelListing, source: LevelSource | undefined): LevelChoices {
  if (!source?.level) return NO_CHOICES;
  const { scale, density, groups = [], opened = [], joined = [] } = source.level;
  const roles = new Map<string, Role>(groups.map(({ name, role }) => [name, role]));
  const choices = { scale, density, opened, joined, roles };
  if (!source.objects.some(({ chosen }) => chosen)) return choices;

  const objects = objectsOf(listing, choices).map((object) => shaped(object, scale));
  const former = matchObjects(source.objects, objects, 1);
  const ofShape = new Map(source.objects.filter(({ role }) => role !== "ignored").map((was) => [was.shape, was]));
  for (const { name, shape, role } of objects) {
    const was = former.get(name) ?? (role === "ignored" ? undefined : ofShape.get(shape));
    if (was?.chosen) roles.set(name, was.role);
  }
  return choices;
}

/** What a cell stores of some choices, and the objects whose roles it stores with them and not by name. */
export function storedChoices(
  listing: LevelListing,
  choices: LevelChoices,
): { settings: Omit<LevelSettings, "floor" | "lost">; chosen: Set<string> } {
  const { scale, density, roles } = choices;
  const present = new Set(nodesUnder(listing.roots).map(({ name }) => name));
  const objects = roles.size > 0 ? objectsOf(listing, { ...choices, roles: new Map() }) : [];
  const chosen = new Set(objects.map(({ name }) => name).filter((name) => roles.has(name)));
  const listed = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
  const groups = [...roles].filter(([name]) => present.has(name) && !chosen.has(name));
  const joined = choices.joined.map((names) => names.filter((name) => present.has(name)));
  const settings = {
    scale,
    density,
    groups: listed(groups.map(([name, role]) => ({ name, role }))),
    opened: listed(choices.opened.filter((name) => present.has(name))),
    joined: listed(joined.filter(({ length }) => length > 0)),
  };
  return { settings, chosen };
}
