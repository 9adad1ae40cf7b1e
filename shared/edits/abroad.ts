// Keeps the runs that end in another cell on their fixings while that cell is edited.

import type { Building, Cell } from "../format/cell.ts";
import type { PointAbroad, RunPoint } from "../format/dressing.ts";
import { buildingOf, linkedCellIds } from "../format/links.ts";
import type { Project } from "../format/project.ts";
import type { Recipe } from "../format/recipe.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { distance, roundPoint } from "../geometry/vector.ts";
import type { Fixing } from "../layout/placeBuilding.ts";
import { placeBuilding } from "../layout/placeBuilding.ts";
import { nearestFixing } from "../shapes/lostEnd.ts";
import { differences, sameItems } from "../util/differences.ts";
import { findById, indexById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import type { Edit } from "./edit.ts";

/** Metres from a fixing that has gone within which another takes its place. */
const HEIR_REACH = 2.5;
/** Metres from that fixing to the foot of a building that might have the other. */
const FURTHEST_OWNER = 100;

const cellsById = memoize(({ cells }: Project) => indexById(cells));
const recipesById = memoize((recipes: Project["recipes"]) => indexById(recipes));
const buildingsById = memoize((buildings: Cell["buildings"]) => indexById(buildings));
const linksOf = memoize(linkedCellIds);

const recipeOf = ({ recipes }: Project, building: Building | undefined): Recipe | undefined =>
  building && recipesById(recipes).get(building.recipe);

function fixingsOf(project: Project, building: Building | undefined): Fixing[] {
  const recipe = recipeOf(project, building);
  return building && recipe ? placeBuilding(building, recipe).fixings : [];
}

/** What an edit made of a fixing, among those of its building. */
function heirOnBuilding(old: Fixing, before: Fixing[], after: Fixing[]): Fixing | undefined {
  const stem = (id: string): string => id.replace(/#\d+$/, "");
  const [oldRow, row] = [before, after].map((fixings) => fixings.filter(({ id }) => stem(id) === stem(old.id)));
  const gapTo = ({ local }: Fixing): number => distance(local.at, old.local.at);
  // A row's ids count from its start, so one that is stretched or respaced has another id at the same place.
  if (row.length > 0) return (row.length === oldRow.length && findById(row, old.id)) || nearestFixing(row, gapTo);
  const arrivals = after.filter(({ id }) => !findById(before, id));
  const wasMoved = arrivals.length === 1 && after.length === before.length;
  return wasMoved ? arrivals[0] : nearestFixing(after, gapTo, HEIR_REACH);
}

function heirAt(at: Vec3, project: Project, cell: Cell | undefined): Fixing | undefined {
  const around = cell?.buildings.filter((building) => distance(building.at, at) < FURTHEST_OWNER) ?? [];
  const fixings = around.flatMap((building) => fixingsOf(project, building));
  return nearestFixing(fixings, (fixing) => distance(fixing.at, at), HEIR_REACH);
}

function followed(point: PointAbroad, before: Project, after: Project): PointAbroad {
  const [oldCell, cell] = [before, after].map((project) => cellsById(project).get(point.cell));
  const [was, now] = [oldCell, cell].map((each) => each && buildingsById(each.buildings).get(buildingOf(point.fixing)));
  if (was === now && recipeOf(before, was) === recipeOf(after, now)) return point;
  const [oldFixings, fixings] = [fixingsOf(before, was), fixingsOf(after, now)];
  const old = findById(oldFixings, point.fixing);
  if (!old) return point;
  const heir = heirOnBuilding(old, oldFixings, fixings) ?? heirAt(old.at, after, cell);
  // A fixing that only moves changes nothing here, so that two people can work on the two cells.
  return heir?.id === old.id ? point : { ...point, fixing: (heir ?? old).id, near: roundPoint((heir ?? old).at, 3) };
}

function withFollowed(cell: Cell, before: Project, after: Project): Cell {
  // A point that the edit itself has set is left alone.
  const known = new Set<RunPoint>(
    cellsById(before)
      .get(cell.id)
      ?.runs?.flatMap(({ points }) => points),
  );
  const { runs: old = [] } = cell;
  const runs = old.map((run) => {
    const points = run.points.map((point) =>
      "cell" in point && known.has(point) ? followed(point, before, after) : point,
    );
    return sameItems(points, run.points) ? run : { ...run, points };
  });
  return sameItems(runs, old) ? cell : { ...cell, runs };
}

/** The edit, after which a run whose fixing in another cell has a new id is on that one. */
export const followingAbroad =
  (change: Edit): Edit =>
  (project) => {
    const next = change(project);
    if (next === project) return project;
    // This runs at each step of every drag, so it looks only at the cells that end in one which has changed.
    const changed = new Set(differences(project.cells, next.cells).removed.map(({ id }) => id));
    const mayHaveChanged = (id: string): boolean => next.recipes !== project.recipes || changed.has(id);
    const cells = next.cells.map((cell) =>
      cell.runs && linksOf(cell).some(mayHaveChanged) ? withFollowed(cell, project, next) : cell,
    );
    return sameItems(cells, next.cells) ? next : { ...next, cells };
  };
