import { Plus } from "lucide-react";
import { inSequence } from "../../../shared/edits/edit.ts";
import { changeCell, numberedName } from "../../../shared/edits/project.ts";
import { putStyle } from "../../../shared/edits/styles.ts";
import { styleSchema } from "../../../shared/format/style.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { newId } from "../../../shared/util/ids.ts";
import type { Action } from "../../editor/actions/action.ts";
import { inCell, withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentProject, edit } from "../../editor/state/document.ts";
import { currentSite } from "../../editor/state/site.ts";
import { chooseArt, exportStyle, importStyleFrom } from "../art/index.ts";
import { useStyleEditor } from "./styleEditor.ts";

function newStyle({ cell }: BuiltCell): void {
  const style = styleSchema.parse({ id: newId("style"), name: numberedName("Style", currentProject().styles) });
  edit("New style", inSequence(putStyle(style), changeCell(cell.id, { style: style.id })));
  useStyleEditor.setState({ open: true });
}

export const actions: Action[] = [
  { id: "style.new", label: "New style", icon: Plus, menu: ["Edit", 8], enabled: inCell, run: withBuiltCell(newStyle) },
  {
    id: "style.edit",
    label: "Edit style",
    menu: ["Edit", 8],
    keys: ["Y"],
    enabled: inCell,
    checked: () => useStyleEditor.getState().open,
    run: () => useStyleEditor.setState(({ open }) => ({ open: !open })),
  },
  {
    id: "style.export",
    label: "Export style…",
    menu: ["File", 5],
    enabled: inCell,
    run() {
      const site = currentSite();
      return site && exportStyle(site.style);
    },
  },
  {
    id: "style.import",
    label: "Import style…",
    menu: ["File", 5],
    enabled: inCell,
    async run() {
      const [site, file] = [currentSite(), await chooseArt("style")];
      if (site && file) await importStyleFrom(file, site.cell.id);
    },
  },
];
