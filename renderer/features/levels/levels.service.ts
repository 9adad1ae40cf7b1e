import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { useDocument } from "../../editor/state/document.ts";
import type { Service } from "../../editor/state/OpenProject.ts";
import { useView } from "../../editor/state/view.ts";
import { useCutAway } from "../../viewport/cutAway.ts";
import { refinding } from "./DensityField.tsx";
import { relinkToSelection, stopRelinking } from "./relinking.ts";
import { tracing } from "./tracing.ts";

const showWhole = (): void => useCutAway.setState({ height: undefined });

export const service: Service = (project) => {
  project.onClose(showWhole);
  for (const job of [refinding, tracing]) project.onClose(() => job.stop());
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
