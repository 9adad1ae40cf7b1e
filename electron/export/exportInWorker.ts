/// <reference types="electron-vite/node" />
import type { Folders } from "../../node/export/target.ts";
import { Thread } from "../../node/thread.ts";
import type { CellOptions } from "../../shared/export/exportCell.ts";
import type { ExportProgress, ExportReport } from "../../shared/export/report.ts";
import type { ProjectFile } from "../../shared/format/project.ts";
import startWorker from "./export.worker.ts?nodeWorker";

export interface ExportJob extends Folders {
  /** With any unsaved edits. */
  files: ProjectFile[];
  options: CellOptions;
}

export interface ExportThreadJobs {
  export(job: ExportJob): Promise<ExportReport | undefined>;
  cancel(): void;
}

/** Gives nothing if it is cancelled. The worker may be writing, so it is asked to stop, and waited for. */
export async function exportInWorker(
  job: ExportJob,
  onProgress: (progress: ExportProgress) => void,
  signal: AbortSignal,
): Promise<ExportReport | undefined> {
  if (signal.aborted) return undefined;
  const thread = new Thread<ExportThreadJobs, ExportProgress>(startWorker({}), onProgress);
  // A cancel that comes too late finds the thread ended, which is no failure.
  signal.addEventListener("abort", () => thread.run("cancel").catch(() => undefined));
  return thread.run("export", job).finally(() => thread.end());
}
