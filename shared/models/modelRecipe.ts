import { LIMITS } from "../format/limits.ts";
import type { Part, Recipe, RecipeKind } from "../format/recipe.ts";
import { FIRST_VERSION } from "../format/versions.ts";
import { AXES, type BaseBox, type Bounds, boxOfBounds, sizeOf } from "../geometry/bounds.ts";
import { applyFit, fitInto } from "../geometry/fit.ts";
import { clamp, distance, roundPoint, scale, subtract, type Vec3 } from "../geometry/vector.ts";
import { fractionsInBox } from "../layout/resolveFixing.ts";
import { LOOSE_FIT, STAND_OFF, suggestFixings } from "../stringing/suggestFixings.ts";
import { freeId } from "../util/freeId.ts";
import { collisionBoxes } from "./collisionBoxes.ts";
import { insetOf } from "./inset.ts";
import { type Model, ModelError } from "./model.ts";
import { voxelsOf } from "./voxels.ts";

/** Metres that a collision box gives way to a fixing that the designer put inside it. */
const MOST_TRIMMED = 0.75;

/** The model's size in metres: its own, or scaled evenly to `height`. */
export function modelSize({ bounds }: Pick<Model, "bounds">, height?: number): Vec3 {
  const own = sizeOf(bounds);
  if (height !== undefined && own[1] < 1e-9) throw new ModelError("it is flat, so it cannot be scaled to a height");
  const size = scale(own, height === undefined ? 1 : height / own[1]);
  if (size.some((side) => side > LIMITS.size)) {
    throw new ModelError(`it would be over the limit of ${LIMITS.size} m a side; give it a lower height`);
  }
  return roundPoint(size.map((side) => Math.max(side, 0.001)) as Vec3);
}

/** The boxes are only a fit, whereas an empty is where the designer wants it, so the box's nearest face moves. */
function uncover(box: Bounds, point: Vec3): void {
  const faces = AXES.flatMap((axis) => [
    { axis, end: box.min, depth: point[axis] - box.min[axis] },
    { axis, end: box.max, depth: box.max[axis] - point[axis] },
  ]);
  const { axis, end, depth } = faces.reduce((least, face) => (face.depth < least.depth ? face : least));
  if (depth > 0 && depth < MOST_TRIMMED) end[axis] = point[axis];
}

const nearestIn = ({ min, max }: Bounds, p: Vec3): Vec3 =>
  AXES.map((axis) => clamp(p[axis], min[axis], max[axis])) as Vec3;

/** A part that draws the model in `box`, then its collision boxes, which carry the fixings that its empties name. */
export function modelParts(
  model: Model,
  path: string,
  { id, name: label }: { id: string; name: string },
  box: BaseBox,
  voxels = voxelsOf(model, box),
): Part[] {
  const fit = fitInto(model.bounds, box);
  const empties = model.empties.map((empty) => ({ ...empty, at: applyFit(fit, empty.at) }));
  const boxes = collisionBoxes(voxels);
  for (const { at } of empties) for (const each of boxes) uncover(each, at);

  const colliders = boxes.map((bounds, index): Part => {
    const number = String(index + 1).padStart(2, "0");
    const names = { id: `${id}-box-${number}`, name: `${label} box ${index + 1}` };
    const inset = insetOf(bounds, voxels);
    return {
      ...names,
      shape: "box",
      ...boxOfBounds(bounds),
      follows: id,
      ...(inset > 0 && { inset }),
      collides: true,
      visible: false,
      fixings: [],
    };
  });
  for (const { name, kind, at } of empties) {
    const gaps = boxes.map((bounds) => distance(at, nearestIn(bounds, at)));
    const index = gaps.indexOf(Math.min(...gaps));
    const root = nearestIn(boxes[index], at);
    const { fixings } = colliders[index];
    const fractions = roundPoint(fractionsInBox(boxOfBounds(boxes[index]), root), 5).map((share) => clamp(share, 0, 1));
    fixings.push({
      id: freeId(name.replaceAll("/", "-"), fixings),
      kind,
      at: fractions as Vec3,
      offset: roundPoint(subtract(at, root)),
    });
  }
  return [
    { id, name: label, shape: "model", model: path, ...box, collides: false, visible: true, fixings: [] },
    ...colliders,
  ];
}

export interface ModelRecipeOptions {
  id: string;
  name?: string;
  kind: RecipeKind;
  /** The model's file, from the project's folder. */
  path: string;
  height?: number;
  /** In place of `height`, for a model that is stretched unevenly. */
  size?: Vec3;
}

/** The model on the ground about its own centre. Fixings are suggested only if it names none itself. */
export function modelRecipe(
  model: Model,
  { id, name, kind, path, height, size }: ModelRecipeOptions,
  onProgress?: (share: number) => void,
): Recipe {
  const box: BaseBox = { at: [0, 0, 0], size: size ?? modelSize(model, height) };
  const voxels = voxelsOf(model, box, onProgress);
  const parts = modelParts(model, path, { id: "model", name: "Model" }, box, voxels);
  const reach = STAND_OFF + LOOSE_FIT;
  const hasWall = ([x, y, z]: Vec3): boolean =>
    voxels.some(
      ({ min, max }) =>
        y >= min[1] &&
        y <= max[1] &&
        x > min[0] - reach &&
        x < max[0] + reach &&
        z > min[2] - reach &&
        z < max[2] + reach,
    );
  const recipe: Recipe = { version: FIRST_VERSION, id, ...(name && { name }), kind, parameters: [], parts };
  const suggested = model.empties.length > 0 ? [] : suggestFixings(recipe, hasWall);
  const withFixings = (part: Part): Part => ({
    ...part,
    fixings: [...part.fixings, ...suggested.filter((each) => each.part === part.id).map(({ fixing }) => fixing)],
  });
  return { ...recipe, parts: parts.map(withFixings) };
}
