import { addParts } from "../../../shared/edits/parts.ts";
import type { Part, Recipe } from "../../../shared/format/recipe.ts";
import { edit } from "../../editor/state/document.ts";
import { select } from "../../editor/state/view.ts";
import { leadingParts, partsAmong } from "./specimen.ts";

/** Adds a copy of each selected part, and selects the copies. `copy` gives one, then its followers. */
export function addCopies(label: string, recipe: Recipe, copy: (recipe: Recipe, part: Part) => Part[]): void {
  const copies: Part[][] = [];
  for (const part of leadingParts(partsAmong(recipe))) {
    copies.push(copy({ ...recipe, parts: [...recipe.parts, ...copies.flat()] }, part));
  }
  edit(label, addParts(recipe.id, copies.flat()));
  select(...copies.map(([{ id }]) => ({ kind: "part", id })));
}
