import { CACHE_FOLDER, type ExportProgress } from "../../../shared/export/report.ts";
import { formatProblem, isError } from "../../../shared/format/problem.ts";
import type { LoadedProject } from "../../../shared/format/readProject.ts";
import { planSave } from "../../../shared/format/writeProject.ts";
import * as calls from "../../../shared/ipc/export.ts";
import { count } from "../../../shared/util/count.ts";
import { call, listen } from "../../editor/state/bridge.ts";
import { currentProject, useDocument } from "../../editor/state/document.ts";
import { notify, reportingFailure } from "../../editor/state/notices.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { capitalised } from "../../ui/words.ts";

interface Exporting {
  /** Set while the dialog is open. */
  setup?: calls.ExportSetup;
  /** Set while an export runs. */
  progress?: ExportProgress;
}

export const useExporting = projectStore<Exporting>(() => ({}));

export async function openExportDialog(): Promise<void> {
  useExporting.setState({ setup: await reportingFailure("Cannot export", () => call(calls.readExportSetup)) });
}

export const closeExportDialog = (): void => useExporting.setState({ setup: undefined });

export async function chooseFolder(): Promise<void> {
  const setup = await reportingFailure("The folder cannot be used", () => call(calls.chooseExportFolder));
  if (setup) useExporting.setState({ setup });
}

export function changeChoices(change: Partial<calls.ExportChoices>): void {
  const { setup } = useExporting.getState();
  if (!setup) return;
  const choices = { ...setup.choices, ...change };
  useExporting.setState({ setup: { ...setup, choices } });
  reportingFailure("The choice was not kept", () => call(calls.setExportChoices, choices));
}

const MOST_NAMED = 5;

function listOf(ids: readonly string[]): string {
  const named = ids.slice(0, MOST_NAMED).join(", ");
  return ids.length > MOST_NAMED ? `${named} and ${ids.length - MOST_NAMED} more` : named;
}

function announce({ folder, report, addonWas, enabledPlugin }: calls.ExportOutcome): void {
  const { exported, upToDate, skipped, problems, unwritten } = report;
  const cables = exported.reduce((sum, cell) => sum + cell.cables, 0);
  const [error] = [...unwritten, ...problems.filter(isError).map(formatProblem)];
  const leftOut = problems.find(({ finding }) => finding?.rule === "model");
  if (addonWas === "missing") notify("done", "Installed the Godot addon");
  if (addonWas === "outdated") notify("done", "Updated the Godot addon");
  if (enabledPlugin) notify("done", "Enabled its plugin in project.godot", "If Godot is open, reload the project.");
  if (exported.length > 0) {
    const detail = upToDate > 0 ? `${count(upToDate, "cell")} already up to date in ${folder}` : folder;
    notify("done", `Exported ${count(exported.length, "cell")}, ${count(cables, "cable")}`, detail);
  } else if (!error) {
    notify("warning", "The project has no cells to export");
  }
  if (leftOut) notify("warning", "A model was not exported whole", formatProblem(leftOut));
  const uncached = problems.find(({ file }) => file === CACHE_FOLDER);
  if (uncached) notify("warning", "The export’s cache was not kept", capitalised(uncached.message));
  if (error) {
    const title = skipped.length > 0 ? `Not exported: ${listOf(skipped)}` : "Some files have errors";
    notify("error", title, error);
  }
}

let latest = 0;

/** Says whether it ran to its end. */
export async function runExport({ sources, brokenFiles }: LoadedProject): Promise<boolean> {
  const run = ++latest;
  useExporting.setState({ progress: { done: 0, total: 0, cell: "" } });
  const stopListening = listen(calls.exportProgressed, (progress) => useExporting.setState({ progress }));
  const files = [...sources.values(), ...brokenFiles];
  const outcome = await reportingFailure("The export failed", () => call(calls.exportFiles, { files }));
  stopListening();
  if (run === latest) useExporting.setState({ progress: undefined });
  if (outcome) announce(outcome);
  return outcome !== undefined;
}

/** Exports what the editor shows, saved or not. */
export async function exportNow(): Promise<void> {
  if (await runExport(planSave(useDocument.getState().saved, currentProject()).saved)) closeExportDialog();
}

export const cancelExport = (): Promise<void> => call(calls.cancelExport);
