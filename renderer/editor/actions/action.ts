import type { LucideIcon } from "lucide-react";
import type { MenuName } from "../../../shared/ipc/window.ts";

/** Something that the user can do. One entry feeds the menu, the shortcuts, the palette and any button. */
export interface Action {
  id: string;
  label: string | (() => string);
  icon?: LucideIcon;
  /** Its menu, and its group within that. Without one it is reached by keys and the palette only. */
  menu?: [MenuName, number];
  /** For one of a family that the context menu folds under this name. */
  submenu?: string;
  /** Such as "Mod+Shift+Z", where Mod is Ctrl, or Cmd on a Mac. The first is the one that is shown. */
  keys?: string[];
  /** Keys that the system handles. They are only shown, and cannot be changed. */
  systemKeys?: string;
  /** By default, an action needs an open project. */
  enabled?: () => boolean;
  checked?: () => boolean;
  /** It does not disturb a drag. Any other action waits for the drop. */
  duringDrag?: boolean;
  run(): unknown;
}
