/// <reference types="electron-vite/node" />
import { on } from "node:events";
import type { Folders } from "../../node/export/target.ts";
import { FileError } from "../../node/fileError.ts";
import type { CellOptions } from "../../shared/export/exportCell.ts";
import type { ExportProgress, ExportReport } from "../../shared/export/report.ts";
import type { ProjectFile } from "../../shared/format/project.ts";
import startWorker from "./export.worker.ts?nodeWorker";

export interface ExportJob extends Folders {
  /** With any unsaved edits. */
  files: ProjectFile[];
  options: CellOptions;
}

export type WorkerMessage = { progress: ExportProgress } | { failure: string } | { report: ExportReport | undefined };

/** Gives nothing if it is cancelled. The worker may be writing, so it is asked to stop, and waited for. */
export async function exportInWorker(
  job: ExportJob,
  onProgress: (progress: ExportProgress) => void,
  signal: AbortSignal,
): Promise<ExportReport | undefined> {
  if (signal.aborted) return undefined;
  const worker = startWorker({ workerData: job });
  signal.addEventListener("abort", () => worker.postMessage("stop"));
  try {
    for await (const [message] of on(worker, "message") as AsyncIterable<[WorkerMessage]>) {
      if ("failure" in message) throw new FileError(message.failure);
      if ("report" in message) return message.report;
      onProgress(message.progress);
    }
  } finally {
    await worker.terminate();
  }
  return undefined;
}
