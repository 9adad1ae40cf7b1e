import { assign } from "../edits/edit.ts";
import type { Building, Cell, Wire } from "../format/cell.ts";
import { isFloor, type LevelSource, type SourceObject } from "../format/levelSource.ts";
import { LIMITS } from "../format/limits.ts";
import { sameValue } from "../format/patchText.ts";
import type { Project } from "../format/project.ts";
import type { Recipe } from "../format/recipe.ts";
import { type Terrain, terrainSchema } from "../format/terrain.ts";
import { ModelError } from "../models/model.ts";
import { displayName, indexById, sortedById } from "../util/ids.ts";
import { terrainOfObjects } from "./groundMesh.ts";
import { formerObjects, stanceOf } from "./matching.ts";
import type { ImportReport } from "./report.ts";
import { type Roles, rolesFor } from "./roles.ts";
import { type Placed, planRecipes, slugOf } from "./sceneRecipes.ts";
import type { SourceScene } from "./sourceScene.ts";

export interface ImportRequest {
  /** The scene's path from the project's folder. */
  file: string;
  scene: SourceScene;
  /** Roles that replace the remembered or guessed ones. */
  roles?: Roles;
}

/** Plain data, so that a worker can make it. It holds only what changes, and only for the document that it was made from. */
export interface ImportPlan {
  /** Those that are new or differ. */
  buildings: Building[];
  /** The ids of the buildings that go. */
  vanished: string[];
  recipes: Recipe[];
  /** It counts only if the report says that the ground changes. */
  ground?: Terrain;
  source: LevelSource;
  /** Files that the recipes need. Each is named by its content, so an undo still finds the old one. */
  models: { path: string; shape: string }[];
  report: ImportReport;
  /** Recipes that go if nothing uses them any more. */
  formerRecipes?: string[];
  /** The old and new full ids of fixings that have changed theirs. */
  relinks?: [string, string][];
  /** The cell's wires, once they have let go of what is gone. */
  wires?: Wire[];
}

/** What brings `cell` into line with a scene. Only what came from the scene changes. */
export function planImport(
  project: Project,
  cell: Cell,
  { file, scene, roles: chosen = new Map() }: ImportRequest,
  onProgress?: (share: number) => void,
): ImportPlan {
  const former = formerObjects(cell, scene.objects);
  const usual = rolesFor(scene, cell.source);
  const entries = new Map(
    scene.objects.map(({ name }): [string, SourceObject] => [
      name,
      { name, role: chosen.get(name) ?? former.get(name)?.role ?? usual.get(name) ?? "ignored" },
    ]),
  );
  const placed = scene.objects.flatMap((object): Placed[] => {
    const kind = entries.get(object.name)?.role ?? "ignored";
    if (kind === "ground" || kind === "road" || kind === "ignored") return [];
    const was = former.get(object.name);
    return [{ ...object, kind, formerRecipe: was?.role === kind ? was.recipe : undefined }];
  });
  const plans = planRecipes(project, cell, placed, onProgress);

  const report: ImportReport = { appeared: [], moved: [], reshaped: [], vanished: [], ground: false };
  const standing = indexById(cell.buildings);
  const taken = new Set([...standing.keys(), ...[...former.values()].map(({ building }) => building)]);
  const imported = new Map<string, Building>();
  for (const { made, objects, fresh } of plans) {
    for (const object of objects) {
      const { name, kind } = object;
      const was = former.get(name);
      let id = was?.building ?? slugOf(name);
      for (let n = 2; !was?.building && taken.has(id); n++) id = `${slugOf(name)}-${n}`;
      taken.add(id);
      const [old, stance] = [standing.get(id), stanceOf(object, made)];
      const building: Building = { ...(old ?? { id, name }), recipe: made.id, at: stance.at, yaw: stance.yaw };
      assign(building, { scale: stance.scale, name: !old || old.name === was?.name ? name : old.name });
      if (!old) report.appeared.push(name);
      else if (fresh || old.recipe !== made.id) report.reshaped.push(name);
      if (old && !sameValue([old.at, old.yaw, old.scale], [stance.at, stance.yaw, stance.scale]))
        report.moved.push(name);
      imported.set(id, old && sameValue(old, building) ? old : building);
      entries.set(name, { name, role: kind, building: id, recipe: made.id });
    }
  }
  const vanished = (cell.source?.objects ?? []).flatMap(
    ({ building = "" }) => (!imported.has(building) && standing.get(building)) || [],
  );
  report.vanished = vanished.map(displayName);

  const grounds = scene.objects.filter(({ name }) => isFloor(entries.get(name)?.role));
  const setsGround = grounds.length > 0 || cell.source?.objects.some(({ role }) => isFloor(role));
  const ground = setsGround ? terrainOfObjects(grounds) : cell.ground;
  if (!terrainSchema.optional().safeParse(ground).success)
    throw new ModelError("its ground is too large or too far away");
  report.ground = !sameValue(ground, cell.ground);

  const arrivals = [...imported.values()].filter(({ id }) => !standing.has(id));
  if (standing.size + arrivals.length - vanished.length > LIMITS.buildingsPerCell) {
    throw new ModelError(`it takes the cell over its limit of ${LIMITS.buildingsPerCell} buildings`);
  }
  // A recipe that no object has now is remembered, so that its fixings come back with the object.
  const recipes = sortedById([
    ...indexById([...(cell.source?.recipes ?? []), ...plans.map(({ made }) => made)]).values(),
  ]);
  const fresh = plans.flatMap((plan) => plan.fresh ?? []);
  return {
    buildings: [...imported.values()].filter((building) => building !== standing.get(building.id)),
    vanished: vanished.map(({ id }) => id),
    recipes: fresh.map(({ recipe }) => recipe),
    ground: report.ground ? ground : undefined,
    source: { file, objects: [...entries.values()], recipes },
    models: fresh.map(({ path, shape }) => ({ path, shape })),
    report,
  };
}
