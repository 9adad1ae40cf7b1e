import { Group as GroupIcon, Ungroup } from "lucide-react";
import { addGroup, ungroup } from "../../../shared/edits/groups.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { Things } from "../../../shared/things/things.ts";
import { mapLists } from "../../../shared/things/things.ts";
import { newId } from "../../../shared/util/ids.ts";
import type { Action } from "../../editor/actions/action.ts";
import { selectedNow, withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { edit } from "../../editor/state/document.ts";
import { namedGroupOf, selectedGroup } from "../../editor/state/group.ts";

/** Without what they carry, which comes along anyway. */
function members({ cell }: BuiltCell): Things {
  const group = selectedGroup();
  return mapLists(cell, (things, _, list) => {
    const ids = new Set(group[list]);
    return things.filter(({ id }) => ids.has(id));
  });
}

function hasGrouped(): boolean {
  const cell = currentBuiltCell()?.cell;
  return cell !== undefined && selectedNow().some((item) => namedGroupOf(item, cell));
}

export const actions: Action[] = [
  {
    id: "group.make",
    label: "Group",
    icon: GroupIcon,
    menu: ["Edit", 4],
    keys: ["Mod+G"],
    enabled: () => selectedNow().length > 1,
    run: withBuiltCell((built) => edit("Group", addGroup(built.cell.id, newId("group"), members(built)))),
  },
  {
    id: "group.break",
    label: "Ungroup",
    icon: Ungroup,
    menu: ["Edit", 4],
    keys: ["Mod+Shift+G"],
    enabled: hasGrouped,
    run: withBuiltCell((built) => edit("Ungroup", ungroup(built.cell.id, members(built)))),
  },
];
