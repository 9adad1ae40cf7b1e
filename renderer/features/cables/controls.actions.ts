import { Ban, type LucideIcon, Pin, PinOff } from "lucide-react";
import type { banCable } from "../../../shared/edits/cables.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import type { Action } from "../../editor/actions/action.ts";
import { withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { edit } from "../../editor/state/document.ts";
import { unlockedSelection } from "../../editor/state/group.ts";
import { endsOf, findCable, type KnownCable } from "./cables.ts";
import { CONTROLS } from "./controls.ts";

/** It is for those of the selected cables that it would change. */
function controlAction(
  control: keyof typeof CONTROLS,
  icon: LucideIcon,
  changes: (known: KnownCable) => boolean,
): Action {
  const { step, toEdit }: { step: string; toEdit: typeof banCable } = CONTROLS[control];
  function selected(): KnownCable[] {
    const built = currentBuiltCell();
    const cables = unlockedSelection().filter(({ kind }) => kind === "cable");
    return built ? cables.flatMap((item) => findCable(item, built) ?? []).filter(changes) : [];
  }
  return {
    id: `cables.${control}`,
    label: step,
    icon,
    menu: ["Edit", 3],
    enabled: () => selected().length > 0,
    run: withBuiltCell(({ cell, layout }) =>
      edit(step, inSequence(...selected().map(({ cable }) => toEdit(cell.id, endsOf(cable), layout.buildings)))),
    ),
  };
}

export const actions: Action[] = [
  controlAction("pinned", Pin, ({ standing, cable }) => standing !== "pinned" || cable.choice?.frozen === true),
  controlAction("banned", Ban, ({ standing }) => standing !== "banned"),
  controlAction("automatic", PinOff, ({ cable: { choice } }) => choice !== undefined && !choice.frozen),
];
