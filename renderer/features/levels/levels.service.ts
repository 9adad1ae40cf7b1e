import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { useDocument } from "../../editor/state/document.ts";
import type { Service } from "../../editor/state/OpenProject.ts";
import { useView } from "../../editor/state/view.ts";
import { useCutAway } from "../../viewport/cutAway.ts";
import { relinkToSelection, stopRelinking } from "./relinking.ts";

const showWhole = (): void => useCutAway.setState({ height: undefined });

export const service: Service = (project) => {
  project.onClose(showWhole);
  project.watch(useView, (view, before) => {
    if (view.subject !== before.subject) showWhole();
    if (view.subject !== before.subject || view.tool !== before.tool) stopRelinking();
    else if (view.selection !== before.selection) relinkToSelection();
  });
  // An undo can take a level back to boxes, which are never cut.
  project.watch(useDocument, () => {
    if (useCutAway.getState().height !== undefined && !currentBuiltCell()?.cell.source?.level) showWhole();
  });
};
