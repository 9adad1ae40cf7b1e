import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { ExportReport } from "../../shared/export/report.ts";
import { planExport } from "../files/export/planExport.ts";
import { isPoolThread, serveCells } from "../files/export/pool.ts";
import { runExport } from "../files/export/runExport.ts";
import { FileError } from "../files/fileError.ts";
import { readFolder } from "../files/readFolder.ts";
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
