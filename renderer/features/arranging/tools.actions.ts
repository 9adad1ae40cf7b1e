import type { Action } from "../../editor/actions/action.ts";
import { useView } from "../../editor/state/view.ts";
import { backOut, chooseTool } from "../../editor/tools/interaction.ts";
import { TOOL_GROUPS } from "../../editor/tools/tool.ts";
import { allTools, groupNumber, isAvailable } from "../../editor/tools/tools.ts";

export const actions = (): Action[] => [
  ...allTools().map(
    (tool): Action => ({
      id: `tool.${tool.id}`,
      label: tool.label,
      icon: tool.icon,
      // Ahead of the menu's other commands.
      menu: ["Tools", groupNumber(tool) - TOOL_GROUPS.length],
      keys: [tool.key],
      enabled: () => isAvailable(tool),
      checked: () => useView.getState().tool === tool.id,
      run: () => chooseTool(tool.id),
    }),
  ),
  { id: "tool.cancel", label: "Cancel, or select nothing", keys: ["Escape"], duringDrag: true, run: backOut },
];
