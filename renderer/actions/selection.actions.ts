import { Trash2 } from "lucide-react";
import { inSequence } from "../../shared/edits/edit.ts";
import { liveSelection, selectableOf } from "../selectables/registry.ts";
import { edit } from "../state/document.ts";
import { currentScene } from "../state/scene.ts";
import { select } from "../state/view.ts";
import type { Action } from "./action.ts";

function deleteSelection(): void {
  const scene = currentScene();
  if (!scene) return;
  const selection = liveSelection(scene);
  const removals = selection.flatMap((item) => selectableOf(item).remove?.(item, scene) ?? []);
  const [first] = selection;
  const what = selection.length > 1 ? "selection" : first.point === undefined ? selectableOf(first).noun : "point";
  edit(`Delete ${what}`, inSequence(...removals));
  // A wire or a street that has only lost a point stays selected.
  select(...selection.filter(({ point }) => point !== undefined).map(({ kind, id }) => ({ kind, id })));
}

export const actions: Action[] = [
  {
    id: "edit.delete",
    label: "Delete",
    icon: Trash2,
    menu: ["Edit", 4],
    keys: ["Delete", "Backspace"],
    enabled: () => liveSelection(currentScene()).some((item) => selectableOf(item).remove),
    run: deleteSelection,
  },
];
