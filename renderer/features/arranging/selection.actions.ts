import { Trash2 } from "lucide-react";
import { inSequence } from "../../../shared/edits/edit.ts";
import { removeGroup } from "../../../shared/edits/remove.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { Action } from "../../editor/actions/action.ts";
import { withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { edit } from "../../editor/state/document.ts";
import { isThing, selectedGroup, unlockedSelection } from "../../editor/state/group.ts";
import { shownOf } from "../../editor/state/shownCell.ts";
import type { Selected } from "../../editor/state/view.ts";
import { select, useView } from "../../editor/state/view.ts";
import { byKind, everything, liveSelection, selectableOf } from "../../editor/tools/selectables.ts";

function deleteSelection(built: BuiltCell): void {
  const selection = liveSelection(built, unlockedSelection());
  if (selection.length === 0) return;
  const isWholeThing = (item: Selected): boolean => isThing(item) && !Number.isInteger(item.point);
  const removals = [
    ...byKind(selection.filter((item) => !isWholeThing(item))).flatMap(
      ([{ remove, removeTogether }, items]) =>
        removeTogether?.(items, built) ?? items.flatMap((item) => remove?.(item, built) ?? []),
    ),
    removeGroup(built.cell.id, selectedGroup(selection.filter(isWholeThing)), { placed: built.layout.buildings }),
  ];
  const [first] = selection;
  const what = selection.length > 1 ? "selection" : Number.isInteger(first.point) ? "point" : selectableOf(first).noun;
  edit(`Delete ${what}`, inSequence(...removals));
  // A wire or a street that has only lost a point stays selected.
  select(...selection.filter(({ point }) => point !== undefined).map(({ kind, id }) => ({ kind, id })));
}

export const actions = (): Action[] => [
  {
    id: "edit.delete",
    label: "Delete",
    icon: Trash2,
    menu: ["Edit", 4],
    keys: ["Delete", "Backspace"],
    enabled: () =>
      liveSelection(currentBuiltCell(), unlockedSelection()).some(
        (item) => isThing(item) || selectableOf(item).remove || selectableOf(item).removeTogether,
      ),
    run: withBuiltCell(deleteSelection),
  },
  {
    id: "edit.selectAll",
    label: "Select all",
    menu: ["Edit", 5],
    keys: ["Mod+A"],
    enabled: () => currentBuiltCell() !== undefined,
    run: withBuiltCell((built) => select(...everything(shownOf(built)))),
  },
  {
    id: "edit.selectNone",
    label: "Select nothing",
    enabled: () => useView.getState().selection.length > 0,
    run: () => select(),
  },
];
