import { z } from "zod";
import { type Cell, cellSchema } from "../format/cell.ts";
import { listWithIds } from "../format/fields.ts";
import { LIMITS } from "../format/limits.ts";
import { ownStyleIds, poleStemOf } from "../format/links.ts";
import { readFile } from "../format/readFile.ts";
import { type Recipe, recipeSchema } from "../format/recipe.ts";
import { type Style, styleSchema } from "../format/style.ts";
import { FIRST_VERSION } from "../format/versions.ts";
import { withItsVersion } from "../format/versionUses.ts";
import { BUILT_IN_STYLES, findStyle } from "../layout/builtIn.ts";
import { FLAT_GROUND } from "../layout/ground.ts";
import type { Layout } from "../layout/layout.ts";
import { groupsAmong, groupsOfCopies } from "../things/groups.ts";
import type { ListKey } from "../things/kind.ts";
import { locateIn } from "../things/locate.ts";
import {
  asCellKeys,
  detached,
  type Group,
  holderIdsOf,
  holdersAmong,
  kindOf,
  LISTS,
  listIn,
  mapLists,
  type Things,
  thingsOf,
} from "../things/things.ts";
import { findById, insertSorted, newId, sortedById } from "../util/ids.ts";
import { assign, type Edit, editCell, inSequence } from "./edit.ts";
import { moved } from "./motion.ts";
import { addRecipe } from "./project.ts";
import { addStyle } from "./styles.ts";

const { version, frozen, groups } = cellSchema.shape;
const lists = Object.fromEntries(LISTS.map((list) => [list, cellSchema.shape[list]]));
const clipSchema = z.object({
  spanwright: z.literal("clip"),
  version,
  ...(lists as Pick<typeof cellSchema.shape, ListKey>),
  frozen,
  groups,
  recipes: listWithIds(recipeSchema).default([]),
  styles: listWithIds(styleSchema).default([]),
});

/**
 * Part of a cell that links to nothing outside itself. Its heights are above the ground, and it brings its recipes and
 * styles.
 */
export type Clip = z.infer<typeof clipSchema> & Things;

export function clipOf(
  cell: Cell,
  recipes: readonly Recipe[],
  group: Group,
  { ground, buildings }: Pick<Layout, "ground" | "buildings">,
  ownStyles: readonly Style[] = [],
): Clip {
  const things = thingsOf(cell, group);
  const isInside = holdersAmong(things, cell);
  const free = detached(things, (id) => !isInside(id), locateIn(cell, recipes, buildings));
  // A project's changes to a built-in style stay behind, since they would restyle the other project's cells.
  const named = new Set(ownStyleIds(things).map((id) => findStyle(ownStyles, id)));
  const styles = ownStyles.filter((style) => named.has(style) && !findById(BUILT_IN_STYLES, style.id));
  const recipeIds = new Set([
    ...[...things.buildings, ...things.poleLines, ...things.poles].map(({ recipe }) => recipe),
    ...styles.map(({ pole }) => pole),
  ]);
  return {
    spanwright: "clip",
    version: FIRST_VERSION,
    ...moved(free, {}, ground, FLAT_GROUND),
    frozen: cell.frozen?.filter(isInside),
    groups: groupsAmong(cell, things),
    recipes: recipes.filter(({ id }) => recipeIds.has(id)),
    styles,
  };
}

export const printClip = (clip: Clip): string => JSON.stringify(withItsVersion(clipSchema, clip));

/** Throws an error that is fit to show. */
export function parseClip(text: string): Clip {
  if (!/"spanwright"\s*:\s*"clip"/.test(text.slice(0, 200)))
    throw new Error("The clipboard holds no buildings or other things from a cell. Select some and copy them first.");
  if (text.length > LIMITS.fileBytes) throw new Error("What the clipboard holds is too large for a cell.");
  const { value, problems } = readFile({ path: "clipboard", text }, clipSchema);
  if (value) return { ...value, ...mapLists(value, (things) => things) };
  const [{ keyPath, message }] = problems;
  throw new Error(`What the clipboard holds is damaged: ${[keyPath, message].filter(Boolean).join(": ")}.`);
}

/** Gives everything a new id, and points the links at the new ids. */
export function withNewIds(clip: Clip, random: () => number = Math.random): Clip {
  const renewed = mapLists(clip, (things) =>
    things.map((thing) => ({ ...thing, id: newId(thing.id.replace(/-[0-9a-z]{6}$/, ""), random) })),
  );
  const newHolders = holderIdsOf(renewed);
  const newIds = new Map(holderIdsOf(clip).map((id, index) => [id, newHolders[index]]));
  function newHolderId(id: string): string {
    const stem = poleStemOf(id) ?? "";
    return newIds.get(id) ?? (newIds.get(stem) ?? stem) + id.slice(stem.length);
  }
  const newIdOf = (id: string): string => id.replace(/^[^/]+/, newHolderId);
  return {
    ...clip,
    ...mapLists(renewed, (things, { relink }) => things.map((thing) => relink?.(thing, newIdOf) ?? thing)),
    frozen: clip.frozen?.map(newIdOf),
    groups: groupsOfCopies(clip.groups, clip, renewed, random),
  };
}

/** Why the cell has no room for the clip, if it has none. */
export function whyTooFull(cell: Cell, clip: Clip): string | undefined {
  const count = (list: ListKey): number => listIn(cell, list).length + clip[list].length;
  const full = LISTS.find((list) => count(list) > (kindOf(list).most ?? Infinity));
  return full && `A cell holds at most ${kindOf(full).most} ${full}.`;
}

/** The clip's ids must be new to the cell. Nothing is pasted unless all of it fits. */
export const pasteClip =
  (cellId: string, clip: Clip): Edit =>
  (project) => {
    const cell = findById(project.cells, cellId);
    if (!cell || whyTooFull(cell, clip)) return project;
    const joined = mapLists(cell, (things, _, list) => {
      const all = [...things];
      for (const thing of clip[list]) insertSorted(all, thing);
      return all;
    });
    const frozen = clip.frozen?.length ? [...(cell.frozen ?? []), ...clip.frozen].sort() : cell.frozen;
    const groups = clip.groups?.length ? sortedById([...(cell.groups ?? []), ...clip.groups]) : cell.groups;
    return inSequence(
      ...clip.recipes.map(addRecipe),
      ...clip.styles.map(addStyle),
      editCell(cellId, (draft) => assign(draft, { ...asCellKeys(joined), frozen, groups })),
    )(project);
  };
