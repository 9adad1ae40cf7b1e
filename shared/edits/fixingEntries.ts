import type { RecipeFixing } from "../format/recipe.ts";
import { distance } from "../geometry/vector.ts";
import { type Fixing, isFound } from "../layout/placeBuilding.ts";
import { resolveFixing } from "../layout/resolveFixing.ts";
import type { Suggestion } from "../stringing/suggestFixings.ts";
import { findById, insertSorted } from "../util/ids.ts";
import { keepingAttachments } from "./attachments.ts";
import { assign, type Edit, editBuilding, editRecipe, inSequence } from "./edit.ts";
import { addEntry, changeFixing, partOf, type Scope, scopeFor } from "./fixings.ts";
import { mirroredFixing } from "./mirror.ts";

/** Changes the entry that a fixing comes from, in its recipe or its building. A row changes as one. */
export function changeEntry(cellId: string, fixing: Fixing, values: Partial<Omit<RecipeFixing, "id">>): Edit {
  const { owner, local } = fixing;
  const change = (entries: RecipeFixing[] = []): void => assign(findById(entries, local.source.id), values);
  // A found fixing becomes the building's own, so that finding them again leaves it alone.
  if (isFound(fixing)) {
    const own = changeFixing(cellId, fixing, "building", {}).edit;
    return inSequence(
      own,
      editBuilding(cellId, owner.id, ({ fixings }) => change(fixings)),
    );
  }
  return keepingAttachments(
    fixing.own
      ? editBuilding(cellId, owner.id, ({ fixings }) => change(fixings))
      : editRecipe(owner.resolved.recipe.id, ({ parts }) => change(findById(parts, partOf(fixing).source.id)?.fixings)),
  );
}

/** Adds a mirror image of a fixing's entry, with the id `id`. Gives nothing if fixings already stand in all its places. */
export function mirrorFixing(cellId: string, fixing: Fixing, scope: Scope, axis: 0 | 2, id: string): Edit | undefined {
  const { owner, local } = fixing;
  const part = partOf(fixing);
  const entry = { ...mirroredFixing(local.source, axis), id };
  const isNew = resolveFixing(entry, part, owner.resolved.parameters).some(({ at }) =>
    owner.fixings.every((other) => distance(other.local.at, at) > 0.01),
  );
  return isNew ? addEntry(cellId, owner, scopeFor(fixing, scope), part, entry) : undefined;
}

export const addSuggestions = (recipeId: string, suggestions: readonly Suggestion[]): Edit =>
  editRecipe(recipeId, ({ parts }) => {
    for (const { part, fixing } of suggestions) insertSorted(findById(parts, part)?.fixings ?? [], fixing);
  });
