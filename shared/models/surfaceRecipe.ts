// A single model whose own triangles are what cables meet. Its boxes stay, as the coarse outline that a game is given.

import { entryOfEmpty } from "../fixings/entries.ts";
import { findFixings } from "../fixings/findFixings.ts";
import { fixingsOnTop, surfacesOf } from "../fixings/onTop.ts";
import type { FoundFixing } from "../format/levelSource.ts";
import { LIMITS } from "../format/limits.ts";
import type { Part, Recipe, RecipeKind } from "../format/recipe.ts";
import { FIRST_VERSION } from "../format/versions.ts";
import type { BaseBox } from "../geometry/bounds.ts";
import { applyFit, fitInto } from "../geometry/fit.ts";
import { layOut } from "../layout/layout.ts";
import { indexById, sortedById } from "../util/ids.ts";
import { finish } from "../util/steps.ts";
import type { Model } from "./model.ts";
import { type ModelRecipeOptions, modelParts, modelSize } from "./modelRecipe.ts";
import { trianglesOfModel } from "./modelTriangles.ts";
import { voxelsOf } from "./voxels.ts";

const TOP_KINDS = { building: "wallTop", pole: "insulator", prop: "service" } as const;
/** Metres. A building that is too low for any cable still gets fixings, which follow it when it is made taller. */
const LEAST_DROP = 3.2;

/** Those that the model names. If it names none, and is to be a recipe of some `kind`, those that are found on it. */
function fixingsFor(model: Model, part: Part & BaseBox, kind: RecipeKind | undefined): FoundFixing[] {
  const recipe: Recipe = { version: FIRST_VERSION, id: "model", kind: kind ?? "prop", parameters: [], parts: [part] };
  const buildings = [{ id: "model", recipe: "model", at: [0, 0, 0] as BaseBox["at"], yaw: 0 }];
  const meshes = { [part.model ?? ""]: trianglesOfModel(model) };
  const layout = layOut({ buildings, streets: [], wires: [], meshes }, [recipe], { poleEvery: 0 });
  const [building] = layout.buildings;
  if (model.empties.length > 0 || !kind) {
    return model.empties.flatMap((empty) => {
      const at = applyFit(fitInto(model.bounds, part), empty.at);
      const nearest = surfacesOf(building).nearest(at, LIMITS.size);
      return nearest?.part ? [entryOfEmpty({ ...empty, at }, { ...nearest, part: nearest.part })] : [];
    });
  }
  const leastDrop = Math.min(LEAST_DROP, part.size[1] / 3);
  return (
    finish(findFixings(layout, [building], { density: 1, leastDrop })).get("model") ??
    fixingsOnTop(building, TOP_KINDS[kind])
  );
}

/** A part that draws the model in `box` and carries its fixings, then the boxes that outline it. */
export function surfaceParts(
  model: Model,
  path: string,
  names: { id: string; name: string; kind?: RecipeKind },
  box: BaseBox,
  onProgress?: (share: number) => void,
): Part[] {
  const [drawn, ...boxes] = modelParts({ ...model, empties: [] }, path, names, box, voxelsOf(model, box, onProgress));
  const part = { ...drawn, ...box, surface: "solid" as const, collides: true };
  const fixings = fixingsFor(model, part, names.kind).map(({ part: _, ...entry }) => entry);
  return [{ ...part, fixings: sortedById([...indexById(fixings).values()]) }, ...boxes];
}

/** The model on the ground about its own centre. */
export function surfaceRecipe(
  model: Model,
  { id, name, kind, path, height }: Omit<ModelRecipeOptions, "size">,
  onProgress?: (share: number) => void,
): Recipe {
  const box: BaseBox = { at: [0, 0, 0], size: modelSize(model, height) };
  const parts = surfaceParts(model, path, { id: "model", name: "Model", kind }, box, onProgress);
  return { version: FIRST_VERSION, id, ...(name && { name }), kind, parameters: [], parts };
}
