import { useView } from "../state/view.ts";
import { backOut, chooseTool } from "../tools/interaction.ts";
import { allTools, isAvailable } from "../tools/registry.ts";
import type { Action } from "./action.ts";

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
  { id: "tool.cancel", label: "Cancel, or select nothing", keys: ["Escape"], run: backOut },
];
