import { create } from "zustand";
import { findById } from "../../shared/format/ids.ts";
import type { Recipe } from "../../shared/format/recipe.ts";
import type { Kit } from "../state/kits.ts";

export const PLACE_TOOL = "building";

/** `turn` is added to the yaw that a new building would have by itself. */
export const usePlacing = create<{ recipeId?: string; turn: number; facesStreet: boolean }>(() => ({
  turn: 0,
  facesStreet: true,
}));

export function recipeToPlace(kits: Kit[], recipeId: string | undefined): Recipe | undefined {
  const all = kits.flatMap(({ recipes }) => recipes);
  return findById(all, recipeId) ?? all.find(({ kind }) => kind === "building") ?? all[0];
}
