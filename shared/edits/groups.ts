import { groupsWithout, membersOf } from "../things/groups.ts";
import type { Things } from "../things/things.ts";
import { findById, insertSorted } from "../util/ids.ts";
import type { Edit } from "./edit.ts";
import { assign, editCell, undrafted } from "./edit.ts";
import { numberedName } from "./project.ts";

/** A thing is in one group at most, so the members leave any that they were in. */
export const addGroup = (cellId: string, id: string, members: Partial<Things>): Edit =>
  editCell(cellId, (cell) => {
    const groups = groupsWithout(undrafted(cell.groups), members) ?? [];
    insertSorted(groups, { id, name: numberedName("Group", groups), members: membersOf(members) });
    assign(cell, { groups });
  });

export const ungroup = (cellId: string, members: Partial<Things>): Edit =>
  editCell(cellId, (cell) => assign(cell, { groups: groupsWithout(undrafted(cell.groups), members) }));

export const renameGroup = (cellId: string, id: string, name: string | undefined): Edit =>
  editCell(cellId, ({ groups = [] }) => assign(findById(groups, id), { name }));
