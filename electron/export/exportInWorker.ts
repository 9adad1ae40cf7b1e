/// <reference types="electron-vite/node" />
import { on } from "node:events";
import type {
  ExportHost,
  ExportProgress,
  ExportReport,
  ExportRequest,
  WriteCell,
} from "../../shared/export/exportProject.ts";
import type { ProjectFolder } from "../../shared/ipc/project.ts";
import startWorker from "./export.worker.ts?nodeWorker";

export interface ExportJob {
  project: ProjectFolder;
  request: ExportRequest;
}

export type WorkerMessage =
  { progress: ExportProgress } | { cell: Parameters<WriteCell>[0] } | { report: ExportReport };

/**
 * Gives nothing if it is cancelled. The worker only computes, so it can be ended at any moment: the files are written
 * from this thread, and a cell that has begun to be written gets both of its files.
 */
export async function exportInWorker(
  job: ExportJob,
  { write, onProgress }: Omit<ExportHost, "readModel">,
  signal: AbortSignal,
): Promise<ExportReport | undefined> {
  const worker = startWorker({ workerData: job });
  try {
    for await (const [message] of on(worker, "message", { signal }) as AsyncIterable<[WorkerMessage]>) {
      if ("report" in message) return message.report;
      if ("progress" in message) onProgress?.(message.progress);
      else await write(message.cell).then(() => worker.postMessage("written"));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await worker.terminate();
  }
  return undefined;
}
