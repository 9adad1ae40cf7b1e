import { planExport } from "../../node/export/planExport.ts";
import { isPoolThread, serveCells } from "../../node/export/pool.ts";
import { type ExportControls, runExport } from "../../node/export/runExport.ts";
import { readFolder } from "../../node/readFolder.ts";
import { serveThread } from "../../node/thread.ts";
import type { ExportProgress, ExportReport } from "../../shared/export/report.ts";
import type { ExportJob, ExportThreadJobs } from "./exportInWorker.ts";

async function exportFiles(
  { folder, files, out, options }: ExportJob,
  controls: ExportControls,
): Promise<ExportReport> {
  // The editor's files are exported. The folder is read only to learn which files are unreadable.
  const project = { ...(await readFolder(folder)), files };
  // The chunks that this file imports are named by their contents, so its own bytes change whenever any code does.
  const plan = await planExport(project, { out, options, useCache: true, program: new URL(import.meta.url) });
  return runExport(plan, controls);
}

function exportJobs(onProgress: (progress: ExportProgress) => void): ExportThreadJobs {
  const stop = new AbortController();
  const { signal } = stop;
  return {
    export: (job) =>
      exportFiles(job, { signal, onProgress }).catch((error) => (signal.aborted ? undefined : Promise.reject(error))),
    cancel: () => stop.abort(),
  };
}

if (isPoolThread()) serveCells();
else serveThread(exportJobs);
