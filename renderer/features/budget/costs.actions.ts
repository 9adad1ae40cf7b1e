import { Gauge } from "lucide-react";
import type { Action } from "../../editor/actions/action.ts";
import { inCell } from "../../editor/actions/withBuiltCell.ts";
import { useBudgetView } from "./budget.ts";

export const actions: Action[] = [
  {
    id: "view.budget",
    label: "Show budget",
    icon: Gauge,
    menu: ["View", 5],
    keys: ["Shift+B"],
    enabled: inCell,
    checked: () => useBudgetView.getState().shown,
    run: () => useBudgetView.setState(({ shown }) => ({ shown: !shown })),
  },
  {
    id: "view.budgetLimits",
    label: "Set budget limits…",
    menu: ["View", 5],
    run: () => useBudgetView.setState({ editing: true }),
  },
];
