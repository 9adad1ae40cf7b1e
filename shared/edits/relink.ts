import type { Cell, WirePoint } from "../format/cell.ts";
import type { LostFixing } from "../format/levelSource.ts";
import { buildingOf } from "../format/links.ts";
import type { Project } from "../format/project.ts";
import { distance, type Vec3 } from "../geometry/vector.ts";
import { type Fixing, placeBuilding } from "../layout/placeBuilding.ts";
import { linkedFixings, relinked } from "../things/links.ts";
import { asCellKeys } from "../things/things.ts";
import { groupedBy } from "../util/groups.ts";
import { findById, indexById } from "../util/ids.ts";
import { assign, type Edit, editCell } from "./edit.ts";

/** A wire lets go of a lost fixing, and keeps a point where that was. */
const isLeftAt = (point: WirePoint, { at }: LostFixing): boolean => Array.isArray(point) && distance(point, at) === 0;

/** The fixings that left the scene, and that a cable or a wire is still waiting for. */
export function lostInUse(cell: Cell): LostFixing[] {
  const lost = cell.source?.level?.lost ?? [];
  const linked = lost.length > 0 ? linkedFixings(cell) : undefined;
  return lost.filter(
    (each) => linked?.has(each.id) || cell.wires.some(({ points }) => points.some((p) => isLeftAt(p, each))),
  );
}

/** What an import could not match: for the id of each building that went or changed, its fixings that are missed. */
export const unmatchedOf = (cell: Cell): Map<string, LostFixing[]> =>
  groupedBy(lostInUse(cell), ({ id }) => buildingOf(id));

/** Points all that ended on some fixings at others. Each pair is an old full id and a new one. */
export const relinkFixings =
  (cellId: string, pairs: readonly (readonly [string, string])[]): Edit =>
  (project) => {
    const [cell, newIds] = [findById(project.cells, cellId), new Map(pairs)];
    if (!cell || newIds.size === 0) return project;
    const lost = cell.source?.level?.lost ?? [];
    const heldAgain = (point: WirePoint): WirePoint => {
      const was = lost.find((each) => newIds.has(each.id) && isLeftAt(point, each));
      return was ? { fixing: was.id } : point;
    };
    const wires = cell.wires.map((wire) => ({ ...wire, points: wire.points.map(heldAgain) }));
    const left = lost.filter(({ id }) => !newIds.has(id));
    return editCell(cellId, (draft) => {
      assign(draft, asCellKeys(relinked({ ...cell, wires }, (id) => newIds.get(id) ?? id)));
      assign(draft.source?.level, { lost: left.length > 0 ? left : undefined });
    })(project);
  };

const nearestOf = (fixings: readonly Fixing[], gapTo: (fixing: Fixing) => number): Fixing =>
  fixings.reduce((best, each) => (gapTo(each) < gapTo(best) ? each : best));

function fixingsOn({ recipes }: Project, cell: Cell, isWanted: (id: string, at: Vec3) => boolean): Fixing[] {
  const byId = indexById(recipes);
  return cell.buildings.flatMap((building) => {
    const recipe = byId.get(building.recipe);
    return recipe && isWanted(building.id, building.at) ? placeBuilding(building, recipe).fixings : [];
  });
}

/** Moves what ended on an unmatched building to the fixings in the same places on another. */
export const relinkBuilding =
  (cellId: string, unmatchedId: string, targetId: string): Edit =>
  (project) => {
    const cell = findById(project.cells, cellId);
    const fixings = cell ? fixingsOn(project, cell, (id) => id === targetId) : [];
    if (!cell || fixings.length === 0) return project;
    const pairs = (unmatchedOf(cell).get(unmatchedId) ?? []).map(
      ({ id, local }) => [id, nearestOf(fixings, (each) => distance(each.local.at, local)).id] as const,
    );
    return relinkFixings(cellId, pairs)(project);
  };

/** Metres from a lost fixing to the foot of a building that might take its place. */
const FURTHEST_HEIR = 100;

/** Moves what ended on an unmatched building to the fixings that are nearest to where it ended, if there are any. */
export function relinkToNearest(project: Project, cell: Cell, unmatchedId: string): Edit | undefined {
  const lost = unmatchedOf(cell).get(unmatchedId) ?? [];
  const fixings = fixingsOn(project, cell, (_, at) => lost.some((each) => distance(each.at, at) < FURTHEST_HEIR));
  if (fixings.length === 0) return undefined;
  return relinkFixings(
    cell.id,
    lost.map(({ id, at }) => [id, nearestOf(fixings, (each) => distance(each.at, at)).id]),
  );
}
