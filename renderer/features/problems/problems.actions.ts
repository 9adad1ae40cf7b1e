import type { Action } from "../../editor/actions/action.ts";
import { showProblems, useProblems } from "./problems.ts";

export const actions: Action[] = [
  {
    id: "view.problems",
    label: "Problems",
    menu: ["View", 8],
    keys: ["Mod+J"],
    checked: () => useProblems.getState().open,
    run: () => showProblems(!useProblems.getState().open),
  },
];
