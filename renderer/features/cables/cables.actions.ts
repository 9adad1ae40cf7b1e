import { Ghost, Link } from "lucide-react";
import type { Action } from "../../editor/actions/action.ts";
import { useView } from "../../editor/state/view.ts";
import { useGhosts } from "./cables.ts";
import { mendCuts, useCuts } from "./cuts.ts";

const inCell = (): boolean => useView.getState().subject?.kind === "cell";

export const actions: Action[] = [
  {
    id: "view.ghosts",
    label: "Show dropped cables",
    icon: Ghost,
    menu: ["View", 3],
    keys: ["Shift+G"],
    enabled: inCell,
    checked: () => useGhosts.getState().shown,
    run: () => useGhosts.setState(({ shown }) => ({ shown: !shown })),
  },
  {
    id: "cables.mend",
    label: "Mend cut cables",
    icon: Link,
    menu: ["View", 8],
    enabled: () => useCuts.getState().cuts.length > 0,
    run: mendCuts,
  },
];
