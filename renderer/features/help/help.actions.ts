import { Keyboard, Search } from "lucide-react";
import type { Action } from "../../editor/actions/action.ts";
import { useHelp } from "./help.ts";

export const actions: Action[] = [
  {
    id: "palette.open",
    label: "Find a command…",
    icon: Search,
    menu: ["Help", 0],
    keys: ["Mod+K", "Mod+Shift+P", "F3"],
    enabled: () => true,
    run: () => useHelp.setState({ shown: "palette" }),
  },
  {
    id: "help.shortcuts",
    label: "Shortcuts",
    icon: Keyboard,
    menu: ["Help", 0],
    keys: ["?", "F1"],
    enabled: () => true,
    run: () => useHelp.setState({ shown: "shortcuts" }),
  },
];
