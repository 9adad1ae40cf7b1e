import { buildingOf } from "../format/links.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import { groupsWithout } from "../things/groups.ts";
import { locateIn } from "../things/locate.ts";
import { asCellKeys, detached, type Group, holdersAmong, isEmpty, mapLists, thingsOf } from "../things/things.ts";
import { findById } from "../util/ids.ts";
import { assign, type Edit, editCell } from "./edit.ts";

interface Options {
  /** The cell's layout, for a wire that has to let go of an automatic pole. */
  placed?: readonly PlacedBuilding[];
  /** Leaves pins and bans in the file, where they are listed as problems, so that they can be relinked. */
  keepsChoices?: boolean;
}

/** Deletes a group with what it carries. Anything else that was attached to it lets go, and keeps its shape. */
export const removeGroup =
  (cellId: string, group: Group, { placed = [], keepsChoices = false }: Options = {}): Edit =>
  (project) => {
    const cell = findById(project.cells, cellId);
    const gone = cell && thingsOf(cell, group);
    if (!gone || isEmpty(gone)) return project;
    const others = mapLists(cell, (things, _, list) => {
      const going = new Set<unknown>(gone[list]);
      return things.filter((thing) => !going.has(thing));
    });
    const isAmongGone = holdersAmong(gone, cell);
    // A pinned cable that loses an end no longer hangs, so what is tied to it lets go too.
    const fallen = cell.cables.filter(({ from, to }) => [from, to].map(buildingOf).some(isAmongGone));
    const isFallen = holdersAmong({ cables: fallen }, cell);
    const isGone = (id: string): boolean => isAmongGone(id) || isFallen(id);
    const left = detached(others, isGone, locateIn(cell, project.recipes, placed));
    const frozen = cell.frozen?.filter((id) => !isGone(id));
    const values = {
      ...asCellKeys(keepsChoices ? { ...left, cables: cell.cables } : left),
      frozen: frozen?.length ? frozen : undefined,
      groups: groupsWithout(cell.groups, gone),
    };
    return editCell(cellId, (draft) => assign(draft, values))(project);
  };
