import type { Part, Recipe } from "../../../shared/format/recipe.ts";
import { type Box, type PlacedBuilding, placePart } from "../../../shared/layout/placeBuilding.ts";
import type { ResolvedRecipe } from "../../../shared/layout/resolveRecipe.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { findById } from "../../../shared/util/ids.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { type Selected, useView } from "../../editor/state/view.ts";

/** The recipe view's one building. It stands at the origin unturned, so its frame is the world's. */
export const specimenOf = ({ layout }: BuiltCell): PlacedBuilding => layout.buildings[0];

export const recipeOf = (built: BuiltCell): Recipe => specimenOf(built).resolved.recipe;

export function recipeInView(): Recipe | undefined {
  const built = useView.getState().subject?.kind === "recipe" ? currentBuiltCell() : undefined;
  return built && recipeOf(built);
}

/** Every copy of every part, those that do not collide included. */
export const allBoxes = memoize((owner: PlacedBuilding): Box[] =>
  owner.resolved.parts.map((part) => placePart(owner, part)),
);

export const copiesOf = (built: BuiltCell, id: string): Box[] =>
  allBoxes(specimenOf(built)).filter(({ local }) => local.source.id === id);

export const partsAmong = (
  recipe: Recipe | undefined,
  selection: readonly Selected[] = useView.getState().selection,
): Part[] => selection.flatMap(({ kind, id }) => (kind === "part" && recipe && findById(recipe.parts, id)) || []);

/** The selected parts, less those that already follow another selected part. */
export const leadingParts = (parts: readonly Part[]): Part[] =>
  parts.filter(({ id, follows }) => follows === id || !findById(parts, follows));

export const faultOf = ({ faults }: ResolvedRecipe, { id }: Part): string | undefined =>
  faults.find(({ path: [, step] }) => typeof step === "object" && step.id === id)?.message;
