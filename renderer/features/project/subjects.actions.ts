import { Plus } from "lucide-react";
import type { Action } from "../../editor/actions/action.ts";
import { hasBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { selectedNamedGroup } from "../../editor/state/group.ts";
import { focusSearch } from "../../editor/state/search.ts";
import { deleteSubject, duplicateSubject, useNaming } from "../../editor/state/subjects.ts";
import { rowKey, type Subject, useView } from "../../editor/state/view.ts";
import { liveSelection, selectableOf } from "../../editor/tools/selectables.ts";

function onSubject(verb: string, run: (subject: Subject) => unknown): Action {
  return {
    id: `subject.${verb.toLowerCase()}`,
    label: () => `${verb} this ${useView.getState().subject?.kind ?? "cell"}`,
    menu: ["Edit", 7],
    enabled: hasBuiltCell,
    run() {
      const { subject } = useView.getState();
      return subject && run(subject);
    },
  };
}

/** The selected thing or, with nothing selected, the open cell or recipe. */
function keyToRename(): string | undefined {
  const [first] = liveSelection(currentBuiltCell());
  const group = selectedNamedGroup();
  if (group) return rowKey({ kind: "group", id: group.id });
  const { subject } = useView.getState();
  return first ? selectableOf(first).rename && rowKey(first) : subject && rowKey(subject);
}

export const actions: Action[] = [
  ...(["cell", "recipe"] as const).map(
    (creating): Action => ({
      id: `subject.new.${creating}`,
      label: `New ${creating}…`,
      icon: Plus,
      menu: ["File", 1],
      run: () => useNaming.setState({ creating }),
    }),
  ),
  onSubject("Duplicate", duplicateSubject),
  onSubject("Delete", deleteSubject),
  {
    id: "edit.rename",
    label: "Rename",
    menu: ["Edit", 4],
    keys: ["F2"],
    enabled: () => keyToRename() !== undefined,
    run: () => useNaming.setState({ renaming: keyToRename() }),
  },
  {
    id: "edit.find",
    label: "Search the outliner",
    menu: ["Edit", 5],
    keys: ["Mod+F"],
    run: focusSearch,
  },
];
