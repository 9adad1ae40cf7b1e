import type { Action } from "../../editor/actions/action.ts";
import { inCell } from "../../editor/actions/withBuiltCell.ts";
import { useStyleEditor } from "./styleEditor.ts";

export const actions: Action[] = [
  {
    id: "style.edit",
    label: "Edit style",
    menu: ["Edit", 8],
    keys: ["Y"],
    enabled: inCell,
    checked: () => useStyleEditor.getState().open,
    run: () => useStyleEditor.setState(({ open }) => ({ open: !open })),
  },
];
