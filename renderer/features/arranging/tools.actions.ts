import type { Action } from "../../editor/actions/action.ts";
import { useView } from "../../editor/state/view.ts";
import { backOut, chooseTool } from "../../editor/tools/interaction.ts";
import { allTools, isAvailable } from "../../editor/tools/tools.ts";

export const actions = (): Action[] => [
  ...allTools().map(
    (tool): Action => ({
      id: `tool.${tool.id}`,
      label: tool.label,
      icon: tool.icon,
      menu: ["Tools", 0],
      keys: [tool.key],
      enabled: () => isAvailable(tool),
      checked: () => useView.getState().tool === tool.id,
      run: () => chooseTool(tool.id),
    }),
  ),
  { id: "tool.cancel", label: "Cancel, or select nothing", keys: ["Escape"], duringDrag: true, run: backOut },
];
