import { Footprints, Gauge, LayoutGrid, Plane } from "lucide-react";
import type { Action } from "../../editor/actions/action.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { useView } from "../../editor/state/view.ts";
import { toggleRoaming, useRoaming } from "../../viewport/roaming.ts";
import { useBudgetView } from "../budget/budget.ts";
import { useComparison } from "../compare/comparison.ts";

const hasBuiltCell = (): boolean => currentBuiltCell() !== undefined;
const hasCell = (): boolean => hasBuiltCell() && useView.getState().subject?.kind === "cell";

export const actions: Action[] = [
  {
    id: "view.walk",
    label: "Walk the street",
    icon: Footprints,
    menu: ["View", 2],
    keys: ["Shift+W"],
    enabled: hasBuiltCell,
    checked: () => useRoaming.getState().gait === "walk",
    run: () => toggleRoaming("walk"),
  },
  {
    id: "view.fly",
    label: "Fly",
    icon: Plane,
    menu: ["View", 2],
    keys: ["Shift+F"],
    enabled: hasBuiltCell,
    checked: () => useRoaming.getState().gait === "fly",
    run: () => toggleRoaming("fly"),
  },
  {
    id: "view.compare",
    label: "Compare styles",
    icon: LayoutGrid,
    menu: ["View", 5],
    keys: ["Shift+C"],
    enabled: hasCell,
    run: () => useComparison.setState({ open: true }),
  },
  {
    id: "view.budget",
    label: "Show budget",
    icon: Gauge,
    menu: ["View", 5],
    keys: ["Shift+B"],
    enabled: hasCell,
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
