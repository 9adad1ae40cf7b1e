import type { Recipe } from "../../../shared/format/recipe.ts";
import { findById } from "../../../shared/util/ids.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import type { Kit } from "./kits.ts";

/** `turn` is added to the yaw that a new building would have by itself. */
export const usePlacing = projectStore<{ recipeId?: string; turn: number; facesStreet: boolean }>(() => ({
  turn: 0,
  facesStreet: true,
}));

export function recipeToPlace(kits: Kit[], recipeId: string | undefined): Recipe | undefined {
  const all = kits.flatMap(({ recipes }) => recipes);
  return findById(all, recipeId) ?? all.find(({ kind }) => kind === "building") ?? all[0];
}
