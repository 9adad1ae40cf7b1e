import { History } from "lucide-react";
import type { Action } from "../../editor/actions/action.ts";
import { useHistoryList } from "./historyList.ts";

export const actions: Action[] = [
  {
    id: "edit.history",
    label: "Undo history",
    icon: History,
    menu: ["Edit", 0],
    keys: ["Mod+Alt+Z"],
    checked: () => useHistoryList.getState().shown,
    run: () => useHistoryList.setState(({ shown }) => ({ shown: !shown })),
  },
];
