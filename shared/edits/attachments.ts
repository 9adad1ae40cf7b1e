import type { Building, Cell } from "../format/cell.ts";
import { buildingOf, poleStemOf } from "../format/links.ts";
import { sameValue } from "../format/patchText.ts";
import type { Project } from "../format/project.ts";
import type { Recipe } from "../format/recipe.ts";
import { AXES, boundsOfBox } from "../geometry/bounds.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { add, clamp, distance, roundPoint, subtract } from "../geometry/vector.ts";
import { findStyle } from "../layout/builtIn.ts";
import { placeBuilding } from "../layout/placeBuilding.ts";
import { fractionsInBox, pointInBox } from "../layout/resolveFixing.ts";
import type { LocalPart } from "../layout/resolveRecipe.ts";
import { withRidersCarried } from "../things/riders.ts";
import { LISTS, listIn, mapLists } from "../things/things.ts";
import { sameItems } from "../util/differences.ts";
import { findById, indexById } from "../util/ids.ts";
import type { Edit } from "./edit.ts";
import { driftOf, type Heir, heirsOf, type Reshaped, relinkedChoices } from "./rowLinks.ts";

/** Metres from a part within which a point is taken to be on it, and from a face to be on that. */
const [PART_REACH, FACE_REACH] = [1, 0.02];
/** A deep prop's foot is well clear of the wall that its back is on. */
const RIDER_REACH = 10;

function nearestIn(part: LocalPart, point: Vec3): Vec3 {
  const { min, max } = boundsOfBox(part);
  return AXES.map((axis) => clamp(point[axis], min[axis], max[axis])) as Vec3;
}

function newPlaceOn([before, after]: Reshaped, point: Vec3, reach: number): Vec3 {
  const gapTo = (part: LocalPart): number => distance(point, nearestIn(part, point));
  const [was] = before.resolved.parts
    .filter((part) => part.source.collides && gapTo(part) <= reach)
    .sort((a, b) => gapTo(a) - gapTo(b));
  const now = was && findById(after.resolved.parts, was.id);
  if (!now || sameValue([was.at, was.size], [now.at, now.size])) return point;
  const root = nearestIn(was, point);
  const [old, next] = [boundsOfBox(was), boundsOfBox(now)];
  const drifted = nearestIn(now, add(root, driftOf(was, now)));
  const onFaces = AXES.map((axis) => {
    const face = (["min", "max"] as const).find((end) => Math.abs(root[axis] - old[end][axis]) < FACE_REACH);
    return face ? next[face][axis] : drifted[axis];
  }) as Vec3;
  // Only the same shares of a roof's box are sure to be on its slope.
  const seat = was.slopes.length > 0 ? pointInBox(now, fractionsInBox(was, root)) : onFaces;
  return roundPoint(add(seat, subtract(point, root)), 3);
}

/** Finds a building, or an automatic pole, with its recipe. Where a pole stands does not matter here. */
function holdersIn({ recipes, styles }: Project, cell: Cell): (id: string) => [Building, Recipe | undefined] {
  const [buildings, recipesById] = [indexById(cell.buildings), indexById(recipes)];
  const pole = findStyle(styles, cell.style)?.pole ?? "";
  return (id) => {
    const building = buildings.get(id) ?? { id, recipe: poleStemOf(id) ? pole : "", at: [0, 0, 0], yaw: 0 };
    return [building, recipesById.get(building.recipe)];
  };
}

function reattached(cell: Cell, oldCell: Cell, project: Project, oldProject: Project): Cell {
  const [before, after] = [holdersIn(oldProject, oldCell), holdersIn(project, cell)];
  const known = new Map<string, Reshaped | undefined>();
  function reshaped(id: string): Reshaped | undefined {
    if (known.has(id)) return known.get(id);
    const [[was, oldRecipe], [now, recipe]] = [before(id), after(id)];
    const isSame = oldRecipe === recipe && was.parameters === now.parameters && was.fixings === now.fixings;
    known.set(
      id,
      isSame || !oldRecipe || !recipe ? undefined : [placeBuilding(was, oldRecipe), placeBuilding(now, recipe)],
    );
    return known.get(id);
  }
  function heirsFor(id: string): Heir[] | undefined {
    const holder = id.includes("/") ? reshaped(buildingOf(id)) : undefined;
    return holder && heirsOf(holder, id);
  }
  const newIdOf = (id: string): string => heirsFor(id)?.[0].id ?? id;
  function newPlaceOf(id: string, at: Vec3, reach = PART_REACH): Vec3 {
    const holder = reshaped(id);
    return holder ? newPlaceOn(holder, at, reach) : at;
  }
  const lists = mapLists(cell, (things, { relink, reseat }, list) => {
    if (list === "cables") return relinkedChoices(cell.cables, heirsFor);
    if (list === "buildings")
      return withRidersCarried(cell.buildings, oldCell.buildings, (id, at) => newPlaceOf(id, at, RIDER_REACH));
    return things.map((thing) => {
      const linked = relink?.(thing, newIdOf) ?? thing;
      const next = reseat?.(linked, newPlaceOf) ?? linked;
      return sameValue(next, thing) ? thing : next;
    });
  });
  const changed = LISTS.filter((list) => !sameItems(lists[list], listIn(cell, list)));
  return changed.length === 0 ? cell : { ...cell, ...Object.fromEntries(changed.map((list) => [list, lists[list]])) };
}

/** For an edit that reshapes buildings: what was on a wall stays on it, and what hung from a row stays where it hung. */
export const keepingAttachments =
  (change: Edit): Edit =>
  (project) => {
    const next = change(project);
    if (next === project) return project;
    const oldCells = indexById(project.cells);
    const cells = next.cells.map((cell) => {
      const old = oldCells.get(cell.id);
      return !old || (old === cell && next.recipes === project.recipes) ? cell : reattached(cell, old, next, project);
    });
    return sameItems(cells, next.cells) ? next : { ...next, cells };
  };
