import { Upload } from "lucide-react";
import { count } from "../../shared/format/count.ts";
import { planSave } from "../../shared/format/writeProject.ts";
import { exportFiles } from "../../shared/ipc/export.ts";
import { formatProblem, isError } from "../../shared/problems/problem.ts";
import { call } from "../state/bridge.ts";
import { currentProject, useDocument } from "../state/document.ts";
import { notify, reportingFailure } from "../state/notices.ts";
import type { Action } from "./action.ts";

async function exportCells(): Promise<void> {
  const { saved } = planSave(useDocument.getState().saved, currentProject());
  const files = [...saved.sources.values(), ...saved.brokenFiles];
  const result = await reportingFailure("The export failed", () => call(exportFiles, { files }));
  if (!result) return;
  const { exported, skipped, problems } = result.report;
  const cables = exported.reduce((sum, cell) => sum + cell.cables, 0);
  if (exported.length > 0)
    notify("done", `Exported ${count(exported.length, "cell")}, ${count(cables, "cable")}`, result.folder);
  const error = problems.find(isError);
  if (error)
    notify(
      "error",
      skipped.length > 0 ? `Not exported: ${skipped.join(", ")}` : "Some files have errors",
      formatProblem(error),
    );
}

export const actions: Action[] = [
  { id: "file.export", label: "Export…", icon: Upload, menu: ["File", 6], keys: ["Mod+E"], run: exportCells },
];
