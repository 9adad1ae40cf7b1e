import { buildingSchema, type Cell } from "../format/cell.ts";
import { isFloor, type MadeRecipe, type SourceObject } from "../format/levelSource.ts";
import { LIMITS } from "../format/limits.ts";
import type { Project } from "../format/project.ts";
import { modelOf, type Part, type Recipe } from "../format/recipe.ts";
import { FIRST_VERSION } from "../format/versions.ts";
import { type Affine, composed, scaling, transformedBounds } from "../geometry/affine.ts";
import { AXES, type Bounds, sizeOf, unionOf } from "../geometry/bounds.ts";
import { toWorld } from "../geometry/frame.ts";
import { round, roundPoint, subtract, type Vec3 } from "../geometry/vector.ts";
import { placementOf, type Stance } from "../layout/plots.ts";
import { ModelError } from "../models/model.ts";
import { slugOf } from "../sceneImport/sceneRecipes.ts";
import { groupedBy } from "../util/groups.ts";
import { indexById } from "../util/ids.ts";
import { footOf } from "./levelObjects.ts";
import { withoutNumber } from "./names.ts";
import type { ShapedObject } from "./objectShape.ts";

export interface RecipePlan {
  made: MadeRecipe;
  recipe: Recipe;
  /** It is new, or differs from the project's. */
  isFresh: boolean;
  objects: ShapedObject[];
}

/** Metres. A part cannot be flat. */
const THINNEST = 0.001;

const significant = (value: number, digits: number): number => Number(value.toPrecision(digits));

const boundsOfParts = ({ parts }: ShapedObject, scale: Vec3): Bounds[] =>
  parts.map(({ node, matrix }) => transformedBounds(composed(scaling(scale), matrix), node.mesh.ownBounds));

/** The size that most of its objects have, so that a recipe's numbers are metres, unless that is over the limit. */
function usualScale(objects: readonly ShapedObject[]): Vec3 {
  const scales = objects.map(({ pose }) => pose.scale.map((factor) => significant(Math.abs(factor), 5)) as Vec3);
  const [[usual]] = [...groupedBy(scales, String).values()].sort((p, q) => q.length - p.length);
  const size = sizeOf(unionOf(boundsOfParts(objects[0], usual)));
  return usual.map(
    (factor, axis) => factor / 10 ** Math.max(0, Math.ceil(Math.log10(size[axis] / LIMITS.size))),
  ) as Vec3;
}

function leanOf(matrix: Affine): number[] | undefined {
  const linear = matrix.slice(0, 9);
  const rowSize = (i: number): number => Math.hypot(linear[i % 3], linear[3 + (i % 3)], linear[6 + (i % 3)]);
  // The box that it is fitted into sets the size of each row.
  const lean = linear.map((value, i) => round(value / rowSize(i), 6));
  return lean.every((value, i) => Math.abs(value - Number(i % 4 === 0)) < 1e-5) ? undefined : lean;
}

function partsOf(object: ShapedObject, scale: Vec3, pathOf: (shape: string, name: string) => string): Part[] {
  if (object.parts.length > LIMITS.partsPerBuilding)
    throw new ModelError(`the object "${object.name}": it is over the limit of ${LIMITS.partsPerBuilding} meshes`);
  const all = boundsOfParts(object, scale);
  const foot = footOf({ bounds: unionOf(all) });
  return object.parts.map(({ node, matrix }, index): Part => {
    const size = sizeOf(all[index]);
    const at = subtract(footOf({ bounds: all[index] }), foot);
    at[1] -= Math.max(0, THINNEST - size[1]) / 2;
    const lean = leanOf(matrix);
    return {
      id: index === 0 ? "model" : `model-${index + 1}`,
      name: node.name,
      shape: "model",
      model: pathOf(node.mesh.shape, node.name),
      surface: isFloor(object.role) ? object.role : "solid",
      ...(lean && { lean }),
      at: roundPoint(at),
      size: roundPoint(size.map((side) => Math.max(side, THINNEST)) as Vec3),
      collides: true,
      visible: true,
      fixings: [],
    };
  });
}

/** Where an object's building stands, given the scale at which its recipe was made. */
export function stanceOf(object: ShapedObject, made: MadeRecipe): Stance {
  const { pose } = object;
  const scale = AXES.map((axis) => significant(pose.scale[axis] / made.scale[axis], 7)) as Vec3;
  const stance = {
    at: roundPoint(toWorld(placementOf(pose), footOf({ bounds: unionOf(boundsOfParts(object, [1, 1, 1])) }))),
    yaw: pose.yaw,
    scale:
      AXES.every((axis) => Math.abs(scale[axis] - 1) < 5e-5 && sizeOf(object.bounds)[axis] < 100) ||
      scale.every((factor) => factor === 1)
        ? undefined
        : scale,
  };
  const fault = buildingSchema.safeParse({ id: "any", recipe: made.id, ...stance }).error?.issues[0];
  if (fault) {
    const what = fault.path[0] === "at" ? "is too far from the origin" : "is scaled too much or too little";
    throw new ModelError(`the object "${object.name}" ${what}; check the level's scale`);
  }
  return stance;
}

/** Whether a part was made by an import, and not added by the designer. */
export const isImported = ({ id, follows, surface }: Part): boolean =>
  id === "model" || follows === "model" || (surface !== undefined && id.startsWith("model-"));

/** The shape of the mesh in a file that `planRecipes` named. */
export const shapeOfPath = (path: string): string | undefined => /^models\/scenes\/.*-(\w{16})\.glb$/.exec(path)?.[1];

/** A mesh has one file, whichever objects and cells use it. */
function pathChooser({ recipes }: Project): (shape: string, name: string) => string {
  const paths = new Map(
    recipes
      .flatMap(({ parts }) => parts.flatMap((part) => modelOf(part) ?? []))
      .map((path) => [shapeOfPath(path), path]),
  );
  return (shape, name) => {
    if (!paths.has(shape)) paths.set(shape, `models/scenes/${slugOf(withoutNumber(name))}-${shape}.glb`);
    return paths.get(shape) as string;
  };
}

/** One recipe for each shape and role, named after its objects. One whose mesh was edited keeps its id. */
export function planRecipes(
  project: Project,
  cell: Cell,
  objects: readonly ShapedObject[],
  former: ReadonlyMap<string, SourceObject>,
  scale: number,
): RecipePlan[] {
  const recipes = indexById(project.recipes);
  const known = new Map(cell.source?.recipes.filter(({ id }) => recipes.has(id)).map((made) => [made.shape, made]));
  const groups = [...groupedBy(objects, ({ shape, role }) => `${shape} ${role} ${scale}`)];
  // Another cell's buildings are not this scene's to reshape.
  const elsewhere = project.cells.filter(({ id }) => id !== cell.id).flatMap(({ buildings }) => buildings);
  const claimed = new Set([...groups.map(([key]) => known.get(key)?.id), ...elsewhere.map(({ recipe }) => recipe)]);
  const stems = groupedBy(groups, ([, [{ name }]]) => withoutNumber(name));
  const pathOf = pathChooser(project);

  return groups.map(([shape, group]): RecipePlan => {
    const same = known.get(shape);
    if (same) return { made: same, recipe: recipes.get(same.id) as Recipe, isFresh: false, objects: group };
    const [first] = group;
    const stem = withoutNumber(first.name);
    const name = stems.get(stem)?.length === 1 ? stem : first.name;
    const old = group.map((object) => recipes.get(former.get(object.name)?.recipe ?? "")).find(Boolean);
    let id = old && !claimed.has(old.id) ? old.id : slugOf(name);
    for (let n = 2; claimed.has(id) || (id !== old?.id && recipes.has(id)); n++) id = `${slugOf(name)}-${n}`;
    claimed.add(id);
    const made = { id, shape, scale: usualScale(group) };
    const recipe: Recipe = {
      version: FIRST_VERSION,
      id,
      name,
      kind: first.role === "building" || first.role === "pole" ? first.role : "prop",
      parameters: old?.parameters ?? [],
      parts: [...partsOf(first, made.scale, pathOf), ...(old?.parts.filter((part) => !isImported(part)) ?? [])],
    };
    return { made, recipe, isFresh: true, objects: group };
  });
}
