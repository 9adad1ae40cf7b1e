import { MousePointer2 } from "lucide-react";
import { pickAt, selectableOf } from "../selectables/registry.ts";
import { hover, SELECT_TOOL, select, toggleSelected } from "../state/view.ts";
import type { Tool } from "./tool.ts";

export const tool: Tool = {
  id: SELECT_TOOL,
  label: "Select and move",
  icon: MousePointer2,
  key: "V",
  order: 0,
  subjects: ["cell", "recipe"],
  hint: "Click to select. Drag a fixing or a wire’s end to move it.",
  hover: (input, scene) => hover(input && pickAt(input, scene)),
  press(input, scene) {
    const item = pickAt(input, scene);
    if (input.shift) {
      if (item) toggleSelected(item);
      return undefined;
    }
    select(...(item ? [item] : []));
    return item && selectableOf(item).drag?.(item, input, scene);
  },
};
