import { LayoutGrid } from "lucide-react";
import type { Action } from "../../editor/actions/action.ts";
import { inCell } from "../../editor/actions/withBuiltCell.ts";
import { useComparison } from "./comparison.ts";

export const actions: Action[] = [
  {
    id: "view.compare",
    label: "Compare styles",
    icon: LayoutGrid,
    menu: ["View", 5],
    keys: ["Shift+C"],
    enabled: inCell,
    run: () => useComparison.setState({ open: true }),
  },
];
