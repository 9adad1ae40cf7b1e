import { assign } from "../edits/edit.ts";
import { hasNamedFixings, withoutIdleFound } from "../edits/foundFixings.ts";
import type { Building, Cell } from "../format/cell.ts";
import { isFloor, type SourceObject } from "../format/levelSource.ts";
import { LIMITS } from "../format/limits.ts";
import { buildingOf } from "../format/links.ts";
import { sameValue } from "../format/patchText.ts";
import type { Project } from "../format/project.ts";
import { boundsOfLine, type PlanBounds } from "../geometry/planIndex.ts";
import { roundPoint, type Vec3 } from "../geometry/vector.ts";
import { buildingsById, type Layout, layOut } from "../layout/layout.ts";
import { meshPathsOf } from "../layout/partMeshes.ts";
import { ModelError } from "../models/model.ts";
import { trianglesOfModel } from "../models/modelTriangles.ts";
import type { ImportPlan } from "../sceneImport/planImport.ts";
import type { ImportReport } from "../sceneImport/report.ts";
import { slugOf } from "../sceneImport/sceneRecipes.ts";
import { linkedFixings } from "../things/links.ts";
import { displayName, findById, indexById, sortedById } from "../util/ids.ts";
import { type Carried, carryFixings } from "./carryFixings.ts";
import { furnish } from "./furnish.ts";
import { footOf, type LevelChoices, objectsOf } from "./levelObjects.ts";
import { isImported, planRecipes, type RecipePlan, shapeOfPath, stanceOf } from "./levelRecipes.ts";
import type { LevelScene } from "./levelScene.ts";
import { settleLinks } from "./links.ts";
import { matchObjects } from "./matchObjects.ts";
import { type ShapedObject, shaped } from "./objectShape.ts";
import { rememberedChoices, storedChoices } from "./remembered.ts";

export interface LevelRequest {
  /** The scene's path from the project's folder. */
  file: string;
  scene: LevelScene;
  /** By default, those that the cell remembers. */
  choices?: LevelChoices;
}

const NO_POLES = { poleEvery: 0 };
/** The share of a plan's time that finding fixings takes. */
const FINDING = 0.8;

interface Placed {
  object: ShapedObject;
  entry: Building;
  old: Building | undefined;
  /** It has a shape that its fixings were not made for. */
  isReshaped: boolean;
}

function placeObjects(
  cell: Cell,
  plans: readonly RecipePlan[],
  former: ReadonlyMap<string, SourceObject>,
  linked: ReadonlySet<string>,
): Placed[] {
  const standing = indexById(cell.buildings);
  // An id that a lost pin still names is never given to another object.
  const taken = new Set([
    ...standing.keys(),
    ...[...former.values()].map(({ building }) => building),
    ...[...linked].map(buildingOf),
  ]);
  const counts = new Map<string, number>();
  return plans.flatMap(({ made, recipe, isFresh, objects }) =>
    objects.map((object): Placed => {
      const [was, stem] = [former.get(object.name), slugOf(object.name)];
      let id = was?.building ?? stem;
      while (!was?.building && taken.has(id)) {
        counts.set(stem, (counts.get(stem) ?? 1) + 1);
        id = `${stem}-${counts.get(stem)}`;
      }
      taken.add(id);
      const [old, { at, yaw, scale }] = [standing.get(id), stanceOf(object, made)];
      const isReshaped = old !== undefined && (isFresh || old.recipe !== made.id);
      const entry: Building = { ...(old ?? { id, name: object.name }), recipe: made.id, at, yaw };
      assign(entry, { scale, name: !old || old.name === was?.name ? object.name : old.name });
      if (isReshaped) {
        const added = new Set(recipe.parts.filter((part) => !isImported(part)).map((part) => part.id));
        const fixings = old.fixings?.filter(({ part }) => added.has(part));
        const off = old.off?.filter((local) => added.has(buildingOf(local)));
        assign(entry, {
          found: undefined,
          decks: undefined,
          fixings: fixings?.[0] && fixings,
          off: off?.length ? off : undefined,
        });
      }
      return { object, entry, old, isReshaped };
    }),
  );
}

const hasMoved = ({ old, entry }: Placed): boolean =>
  old !== undefined && !sameValue([old.at, old.yaw, old.scale], [entry.at, entry.yaw, entry.scale]);

const namesOf = (placed: readonly Placed[]): string[] => placed.map(({ object }) => object.name);

/** What brings `cell` into line with a scene whose own triangles are the obstacle. Only what came from the scene changes. */
export function planLevel(
  project: Project,
  cell: Cell,
  { file, scene, choices = rememberedChoices(scene, cell.source) }: LevelRequest,
  onProgress?: (share: number) => void,
): ImportPlan {
  const { objects: formerObjects = [], recipes: formerRecipes = [], level } = cell.source ?? {};
  const growth = choices.scale / (level?.scale ?? 1);
  const objects = objectsOf(scene, choices).map((object) => shaped(object, choices.scale));
  const solid = objects.filter(({ role }) => role !== "ignored");
  if (solid.length > LIMITS.buildingsPerCell)
    throw new ModelError(`it is over the limit of ${LIMITS.buildingsPerCell} objects; join or ignore some of them`);
  const standing = indexById(cell.buildings);
  // An import as boxes remembered no places, but its buildings stand in them.
  const located = formerObjects.map((was) => ({ ...was, at: was.at ?? standing.get(was.building ?? "")?.at }));
  const former = matchObjects(located, objects, growth);
  const plans = planRecipes(project, cell, solid, former, choices.scale);
  const linked = linkedFixings(cell);
  const placed = placeObjects(cell, plans, former, linked);
  const entries = indexById(placed.map(({ entry }) => entry));
  const vanished = formerObjects.flatMap(
    ({ building = "" }) => (!entries.has(building) && standing.get(building)) || [],
  );
  const others = cell.buildings.filter((each) => !entries.has(each.id) && !vanished.includes(each));
  if (others.length + entries.size > LIMITS.buildingsPerCell)
    throw new ModelError(`it takes the cell over its limit of ${LIMITS.buildingsPerCell} buildings`);

  const recipes = [...indexById([...project.recipes, ...plans.map(({ recipe }) => recipe)]).values()];
  const models = [...new Set(plans.flatMap(({ recipe }) => meshPathsOf(recipe)))].flatMap((path) => {
    const [shape = "", model = scene.models.get(shape)] = [shapeOfPath(path)];
    return model ? [{ path, shape, triangles: trianglesOfModel(model) }] : [];
  });
  const meshes = Object.fromEntries(models.map(({ path, triangles }) => [path, triangles]));
  const ground = !level && formerObjects.some(({ role }) => isFloor(role)) ? undefined : cell.ground;
  const layOutNow = (ownFloor: boolean): Layout =>
    layOut(
      { buildings: [...others, ...entries.values()], streets: [], wires: [], ground, meshes, ownFloor },
      recipes,
      NO_POLES,
    );
  const before = layOut({ ...cell, streets: [] }, project.recipes, NO_POLES);

  const findsAgain = !level || growth !== 1 || choices.density !== level.density;
  // Empties may have come or gone, and they are no part of an object's shape.
  const hasEmpties = ({ object }: Placed): boolean => object.empties.length > 0;
  const hadEmpties = ({ old }: Placed): boolean => old !== undefined && hasNamedFixings(old);
  const afresh = placed.filter((each) => findsAgain || hasEmpties(each) || hadEmpties(each)).map(({ entry }) => entry);
  for (const entry of afresh) entries.set(entry.id, withoutIdleFound(entry, linked));
  const changed = [...placed.filter(({ isReshaped }) => isReshaped).map(({ entry }) => entry), ...vanished];
  const afreshIds = new Set(afresh.map(({ id }) => id));
  function carryAll(layout: Layout): (Carried & { id: string })[] {
    return changed.flatMap(({ id }) => {
      const [old, heir] = [before, layout].map((each) => buildingsById(each).get(id));
      const carrying = { layout, entries, linked, growth, findsAgain: findsAgain || afreshIds.has(id) };
      return old ? [{ id, ...carryFixings(old, heir, carrying) }] : [];
    });
  }
  const carried = changed.length > 0 ? carryAll(layOutNow(true)) : [];

  const fresh = placed.filter(
    (each) => !each.old || each.isReshaped || hasMoved(each) || (hadEmpties(each) && !hasEmpties(each)),
  );
  const changes: PlanBounds[] = [
    ...fresh.map(({ object }) => boundsOfLine(object.bounds.min, object.bounds.max)),
    ...[...fresh.flatMap(({ old }) => old ?? []), ...vanished].flatMap(({ id }) => buildingsById(before).get(id) ?? []),
  ];
  const hasGround = (all: readonly Pick<SourceObject, "role">[]): boolean => all.some(({ role }) => isFloor(role));
  const floor = furnish({
    entries,
    layOut: layOutNow,
    empties: new Map(
      placed.flatMap(({ entry, object: { empties } }) => (empties.length > 0 ? [[entry.id, empties]] : [])),
    ),
    changes: findsAgain ? undefined : changes,
    ownFloor: hasGround(solid) || (findsAgain || hasGround(formerObjects) ? undefined : level.floor),
    density: choices.density,
    onProgress: (share) => onProgress?.(FINDING * share),
  });

  const { relinks, wires, lost } = settleLinks(cell, {
    before,
    after: linked.size + cell.wires.length > 0 ? layOutNow(floor) : before,
    linked,
    relinks: carried.flatMap((each) => each.relinks),
    moves: new Map<string, (p: Vec3) => Vec3>(carried.map(({ id, moved }) => [id, moved])),
  });
  const { settings, chosen } = storedChoices(scene, choices);
  const entryOf = new Map(placed.map(({ object, entry }) => [object, entry]));
  const made = plans.map((plan) => plan.made);
  const report: ImportReport = {
    appeared: namesOf(placed.filter(({ old }) => !old)),
    moved: namesOf(placed.filter((each) => hasMoved(each) && !each.isReshaped)),
    reshaped: namesOf(placed.filter(({ isReshaped }) => isReshaped)),
    vanished: vanished.map(displayName),
    unmatched: [...new Set(lost.map(({ object }) => object))],
    ground: ground !== cell.ground,
  };
  return {
    buildings: [...entries.values()].filter((entry) => !sameValue(entry, standing.get(entry.id))),
    vanished: vanished.map(({ id }) => id),
    recipes: plans.filter(({ isFresh }) => isFresh).map(({ recipe }) => recipe),
    formerRecipes: level ? [] : formerRecipes.map(({ id }) => id).filter((id) => !findById(made, id)),
    relinks,
    wires,
    source: {
      file,
      objects: objects.map((object) => ({
        name: object.name,
        role: object.role,
        building: entryOf.get(object)?.id,
        recipe: entryOf.get(object)?.recipe,
        chosen: chosen.has(object.name) || undefined,
        shape: object.shape,
        at: roundPoint(footOf(object), 3),
      })),
      // A recipe that no object has now is remembered, so that its fixings come back with the object.
      recipes: sortedById([...indexById([...(level ? formerRecipes : []), ...made]).values()]),
      level: { ...settings, floor, lost: lost.length > 0 ? lost : undefined },
    },
    models: models.map(({ path, shape }) => ({ path, shape })),
    report,
  };
}
