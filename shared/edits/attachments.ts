import type { Building, Cell } from "../format/cell.ts";
import { buildingOf, poleStemOf } from "../format/links.ts";
import { sameValue } from "../format/patchText.ts";
import type { Project } from "../format/project.ts";
import type { Recipe } from "../format/recipe.ts";
import { AXES, boundsOfBox } from "../geometry/bounds.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { add, clamp, distance, round, roundPoint, subtract } from "../geometry/vector.ts";
import { findStyle } from "../layout/builtIn.ts";
import type { Fixing, PlacedBuilding } from "../layout/placeBuilding.ts";
import { placeBuilding } from "../layout/placeBuilding.ts";
import { fractionsInBox, pointInBox } from "../layout/resolveFixing.ts";
import type { LocalPart } from "../layout/resolveRecipe.ts";
import { LISTS, listIn, mapLists } from "../things/things.ts";
import { sameItems } from "../util/differences.ts";
import { findById, indexById } from "../util/ids.ts";
import type { Edit } from "./edit.ts";
import { partOf } from "./fixings.ts";

/** One building before and after an edit that gave it another shape. */
type Reshaped = [before: PlacedBuilding, after: PlacedBuilding];

/** Metres from a part within which a point is taken to be on it, and from a face to be on that. */
const [PART_REACH, FACE_REACH] = [1, 0.02];

/** A part that only moves takes everything along. One that grows leaves what is on it where it was. */
const driftOf = (was: LocalPart, now: LocalPart): Vec3 =>
  AXES.map((axis) => (was.size[axis] === now.size[axis] ? now.at[axis] - was.at[axis] : 0)) as Vec3;

function nearestIn(part: LocalPart, point: Vec3): Vec3 {
  const { min, max } = boundsOfBox(part);
  return AXES.map((axis) => clamp(point[axis], min[axis], max[axis])) as Vec3;
}

function newPlaceOn([before, after]: Reshaped, point: Vec3): Vec3 {
  const gapTo = (part: LocalPart): number => distance(point, nearestIn(part, point));
  const [was] = before.resolved.parts
    .filter((part) => part.source.collides && gapTo(part) <= PART_REACH)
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

/** A row's ids count from its start, so one that is stretched or respaced has another id at the same place. */
function newIdOn([before, after]: Reshaped, id: string): string {
  const old = findById(before.fixings, id);
  if (!old?.local.source.row) return id;
  const rowOn = ({ fixings }: PlacedBuilding): Fixing[] =>
    fixings.filter(
      ({ local, own }) =>
        own === old.own &&
        local.source.id === old.local.source.id &&
        local.id.split("/")[0] === old.local.id.split("/")[0],
    );
  const [was, now] = [rowOn(before), rowOn(after)];
  if (now.length === 0) return id;
  const shapeOf = (row: Fixing[]): Vec3[] => row.map(({ local }) => roundPoint(subtract(local.at, row[0].local.at), 3));
  if (sameValue(shapeOf(was), shapeOf(now))) return id;
  const place = add(old.local.at, driftOf(partOf(old), partOf(now[0])));
  const gapTo = (fixing: Fixing): number => round(distance(fixing.local.at, place), 3);
  return now.toSorted((a, b) => gapTo(a) - gapTo(b) || Number(b.id === id) - Number(a.id === id))[0].id;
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
  function newIdOf(id: string): string {
    const holder = id.includes("/") ? reshaped(buildingOf(id)) : undefined;
    return holder ? newIdOn(holder, id) : id;
  }
  function newPlaceOf(id: string, at: Vec3): Vec3 {
    const holder = reshaped(id);
    return holder ? newPlaceOn(holder, at) : at;
  }
  const lists = mapLists(cell, (things, { relink, reseat }) =>
    things.map((thing) => {
      const linked = relink?.(thing, newIdOf) ?? thing;
      const next = reseat?.(linked, newPlaceOf) ?? linked;
      const isLoop = "from" in next && "to" in next && next.from === next.to;
      return isLoop || sameValue(next, thing) ? thing : next;
    }),
  );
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
