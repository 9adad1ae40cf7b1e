import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { planExport } from "../../node/export/planExport.ts";
import { isPoolThread, serveCells } from "../../node/export/pool.ts";
import { runExport } from "../../node/export/runExport.ts";
import { FileError } from "../../node/fileError.ts";
import { readFolder } from "../../node/readFolder.ts";
import type { ExportReport } from "../../shared/export/report.ts";
import type { ExportJob, WorkerMessage } from "./exportInWorker.ts";

const port = parentPort as MessagePort;
const post = (message: WorkerMessage): void => port.postMessage(message);

async function exportFiles({ folder, files, out, options }: ExportJob, signal: AbortSignal): Promise<ExportReport> {
  // The files are the editor's. The disk is asked only which ones it cannot give.
  const project = { ...(await readFolder(folder)), files };
  // The chunks that this file imports are named by their contents, so it stands for all of the program.
  const plan = await planExport(project, { out, options, useCache: true, program: new URL(import.meta.url) });
  return runExport(plan, { signal, onProgress: (progress) => post({ progress }) });
}

async function leadExport(): Promise<void> {
  const stop = new AbortController();
  port.once("message", () => stop.abort());
  try {
    post({ report: await exportFiles(workerData, stop.signal) });
  } catch (error) {
    if (stop.signal.aborted) post({ report: undefined });
    else if (error instanceof FileError) post({ failure: error.message });
    else throw error;
  }
}

await (isPoolThread() ? serveCells() : leadExport());
