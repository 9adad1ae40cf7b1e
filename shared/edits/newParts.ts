import { type Amounts, shiftedAll, sumOf } from "../format/formulas.ts";
import type { Part, PartShape, Recipe } from "../format/recipe.ts";
import { alongAxis, type BaseBox, boundsOfBox, unionOf } from "../geometry/bounds.ts";
import { round, type Vec3 } from "../geometry/vector.ts";
import { displayName, findById, newId } from "../util/ids.ts";
import { mirroredPart } from "./mirror.ts";
import { boxOfPart, followersOf } from "./parts.ts";

export type BuiltShape = Exclude<PartShape, "model">;

export const SHAPE_NAMES: Record<PartShape, string> = {
  box: "Box",
  gable: "Gable roof",
  hip: "Hip roof",
  cylinder: "Cylinder",
  model: "Model",
};

const OVERHANG = 0.1;
const ROOF_COLOR = "#8c4a36";

function freeName({ parts }: Recipe, wanted: string): string {
  const stem = wanted.replace(/ \d+$/, "");
  let name = stem;
  for (let n = 2; parts.some((part) => displayName(part) === name); n++) name = `${stem} ${n}`;
  return name;
}

/** Where something this wide stands on the ground, against the right side of what is there. */
export function placeBeside(recipe: Recipe, width: number): Vec3 {
  const boxes = recipe.parts.flatMap((part) => (part.collides && boxOfPart(recipe, part)) || []);
  const onGround = boxes.filter(({ at }) => at[1] < 1);
  return boxes.length === 0
    ? [0, 0, 0]
    : [round(unionOf((onGround.length > 0 ? onGround : boxes).map(boundsOfBox)).max[0] + width / 2), 0, 0];
}

function largestWalls(recipe: Recipe): Part | undefined {
  const volume = (part: Part): number => boxOfPart(recipe, part)?.size.reduce((all, side) => all * side) ?? 0;
  return recipe.parts.filter(({ shape }) => shape === "box").sort((a, b) => volume(b) - volume(a))[0];
}

/** It takes the walls' formulas, so that it follows the same parameters. */
function roofOver(walls: Part, { size }: BaseBox, shape: BuiltShape): Partial<Part> {
  const plan = shiftedAll(walls.size, [OVERHANG * 2, 0, OVERHANG * 2]);
  return {
    // A model's followers are its collision boxes, which a new import replaces.
    ...(walls.shape !== "model" && { follows: walls.id }),
    at: walls.at.with(1, sumOf(walls.at[1], walls.size[1])) as Amounts,
    size: plan.with(1, Math.max(0.2, round(Math.min(size[0], size[2]) * 0.35, 1))) as Amounts,
    ...(shape === "gable" && { axis: size[2] > size[0] ? "z" : "x" }),
  };
}

/** A part where it is likely to be wanted: a roof over `selectedId` or the largest box, anything else beside the rest. */
export function newPart(recipe: Recipe, shape: BuiltShape, selectedId?: string): Part {
  const isFirst = recipe.parts.length === 0;
  const isRoof = shape === "gable" || shape === "hip";
  const name = freeName(
    recipe,
    isFirst && shape === "box" && recipe.kind === "building" ? "Walls" : SHAPE_NAMES[shape],
  );
  const cylinder: Vec3 = recipe.kind === "pole" ? [0.3, 9, 0.3] : [2, 6, 2];
  const box: Vec3 = recipe.kind !== "building" ? [1, 1, 1] : isFirst ? [6, 7, 8] : [3, 4, 4];
  const size: Vec3 = isRoof ? [6, 2, 8] : shape === "cylinder" ? cylinder : box;
  const at = placeBeside(recipe, size[0]);
  const part: Part = { id: newId(name), name, shape, at, size, collides: true, visible: true, fixings: [] };
  if (!isRoof) return part;
  const selected = findById(recipe.parts, selectedId);
  const walls = selected && selected.shape !== "gable" && selected.shape !== "hip" ? selected : largestWalls(recipe);
  const under = walls && boxOfPart(recipe, walls);
  return { ...part, color: ROOF_COLOR, ...(walls && under && roofOver(walls, under, shape)) };
}

/** A copy of a part with a new id, then copies of its followers. `place` puts each where it belongs. */
function copyOf(recipe: Recipe, part: Part, place: (each: Part) => Part): Part[] {
  const name = freeName(recipe, displayName(part));
  const id = newId(name);
  const followers = followersOf(recipe, part.id).map((each, index) => ({
    ...place(each),
    id: `${id}-${index + 1}`,
    follows: id,
  }));
  // Fixings are told apart by the identity of their entries, so a copy shares none.
  return structuredClone([{ ...place(part), id, name }, ...followers]);
}

export function duplicatedPart(recipe: Recipe, part: Part): Part[] {
  const size = boxOfPart(recipe, part)?.size ?? [1, 1, 1];
  // A window slides along its wall, not out of it.
  const axis = size[0] < 0.5 && size[2] > size[0] ? 2 : 0;
  return copyOf(recipe, part, (each) => ({ ...each, at: shiftedAll(each.at, alongAxis(axis, size[axis] + 0.3)) }));
}

export const mirroredCopy = (recipe: Recipe, part: Part, axis: 0 | 2): Part[] =>
  copyOf(recipe, part, (each) => mirroredPart(each, axis));
