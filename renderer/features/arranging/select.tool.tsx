import { MousePointer2 } from "lucide-react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { withItsGroup } from "../../editor/state/group.ts";
import type { Selected } from "../../editor/state/view.ts";
import { hover, isSame, SELECT_TOOL, select, useView } from "../../editor/state/view.ts";
import { hitAt, selectableOf } from "../../editor/tools/selectables.ts";
import type { Tool } from "../../editor/tools/tool.ts";
import { boxSelect } from "./boxSelect.ts";

function toggleGroup(item: Selected, { cell }: BuiltCell): void {
  const { selection } = useView.getState();
  const members = withItsGroup(item, cell);
  const others = selection.filter((each) => !members.some((member) => isSame(each, member)));
  select(...others, ...(selection.some((each) => isSame(each, item)) ? [] : members));
}

export const tool: Tool = {
  id: SELECT_TOOL,
  label: "Select and move",
  icon: MousePointer2,
  key: "V",
  order: 0,
  subjects: ["cell", "recipe"],
  hint: "Click to select, drag to move. Drag from empty ground for a box; Shift adds.",
  hover: (input, built) => hover(input && hitAt(input, built)),
  press(input, built) {
    const item = hitAt(input, built);
    const kind = item && selectableOf(item);
    if (item && kind?.isHandle) return kind.drag?.(item, input, built);
    const { selection } = useView.getState();
    if (input.shift) return boxSelect(input, built, selection, () => item && toggleGroup(item, built));
    if (!item) return boxSelect(input, built, [], select);

    const wasSelected = selection.some((other) => isSame(other, item));
    // Pressing one of several keeps them all for a drag. Only a plain click narrows them to it.
    // So the first click on a group takes all of it, and the second one member.
    const clicked = wasSelected ? [item] : withItsGroup(item, built.cell);
    if (!wasSelected || selection.length === 1 || item.point !== undefined) select(...clicked);
    const drag = wasSelected || !kind?.dragsOnceSelected ? kind?.drag?.(item, input, built) : undefined;
    if (!drag) return boxSelect(input, built, [], () => select(...clicked));
    return {
      ...drag,
      end(last, moved) {
        if (!moved) select(...clicked);
        drag.end(last, moved);
      },
    };
  },
};
