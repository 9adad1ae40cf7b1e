import { readExportSetup } from "../../../shared/ipc/export.ts";
import { call } from "../../editor/state/bridge.ts";
import { useDocument } from "../../editor/state/document.ts";
import type { OpenProject } from "../../editor/state/OpenProject.ts";
import { runExport } from "./exporting.ts";

/** Exports after each save, if the designer has asked for that. */
export function service(project: OpenProject): void {
  project.watch(useDocument, async ({ saved }, before) => {
    if (saved === before.saved) return;
    const setup = await call(readExportSetup).catch(() => undefined);
    if (setup?.choices.onSave && useDocument.getState().saved === saved) await runExport(saved);
  });
}
