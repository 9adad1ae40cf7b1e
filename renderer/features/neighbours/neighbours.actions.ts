import { Grid2x2 } from "lucide-react";
import type { Action } from "../../editor/actions/action.ts";
import { useView } from "../../editor/state/view.ts";
import { useNeighbours } from "./neighbours.ts";

export const actions: Action[] = [
  {
    id: "view.neighbours",
    label: "Show neighbouring cells",
    icon: Grid2x2,
    menu: ["View", 3],
    keys: ["Shift+N"],
    enabled: () => useView.getState().subject?.kind === "cell",
    checked: () => useNeighbours.getState().shown,
    run: () => useNeighbours.setState(({ shown }) => ({ shown: !shown })),
  },
];
