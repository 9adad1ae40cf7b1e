import { Footprints, Plane } from "lucide-react";
import type { Action } from "../../editor/actions/action.ts";
import { hasBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { toggleRoaming, useRoaming } from "../../viewport/roaming.ts";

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
];
