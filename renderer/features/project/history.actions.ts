import { Redo2, Undo2 } from "lucide-react";
import type { HistoryStep } from "../../../shared/history/history.ts";
import type { Action } from "../../editor/actions/action.ts";
import { redo, undo, useDocument } from "../../editor/state/document.ts";

const next = (side: "past" | "future"): HistoryStep<unknown> | undefined => useDocument.getState().history[side].at(-1);

function named(verb: string, step: HistoryStep<unknown> | undefined): string {
  return step ? `${verb} ${step.label[0].toLowerCase()}${step.label.slice(1)}` : verb;
}

export const actions: Action[] = [
  {
    id: "edit.undo",
    label: () => named("Undo", next("past")),
    icon: Undo2,
    menu: ["Edit", 0],
    keys: ["Mod+Z"],
    enabled: () => next("past") !== undefined,
    run: undo,
  },
  {
    id: "edit.redo",
    label: () => named("Redo", next("future")),
    icon: Redo2,
    menu: ["Edit", 0],
    keys: ["Mod+Shift+Z", "Mod+Y"],
    enabled: () => next("future") !== undefined,
    run: redo,
  },
];
