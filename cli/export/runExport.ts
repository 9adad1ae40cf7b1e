import { availableParallelism } from "node:os";
import {
  type CellJob,
  type CellOutcome,
  type ExportReport,
  type ExportRequest,
  exportCell,
  exportProject,
} from "../../shared/export/exportProject.ts";
import { count } from "../../shared/format/count.ts";
import type { LoadedProject } from "../../shared/format/readProject.ts";
import { openCache } from "./cache.ts";
import { progressBar } from "./progressBar.ts";
import { type Folders, hostFor, Workers } from "./workers.ts";

export interface Effort {
  jobs?: number;
  cache: boolean;
}

/** So few cells are done before threads would have warmed up, and are not worth a cache. */
const FEW_CELLS = 8;
const MOST_JOBS_UNASKED = 8;

export async function runExport(
  folders: Folders,
  loaded: LoadedProject,
  request: ExportRequest,
  effort: Effort,
): Promise<ExportReport> {
  const host = await hostFor(folders);
  const isLarge = loaded.project.cells.length > FEW_CELLS;
  const lanes = effort.jobs ?? (isLarge ? Math.min(availableParallelism(), MOST_JOBS_UNASKED) : 1);
  const cache = effort.cache && isLarge ? await openCache(folders) : undefined;
  const workers = new Workers(folders);
  const bar = progressBar(process.stderr);

  let redone = 0;
  // The first is done here: after an edit to one cell, it is the only one.
  const run = (job: CellJob): Promise<CellOutcome> =>
    redone++ === 0 || lanes === 1 ? exportCell(job, host) : workers.run(job);
  try {
    const report = await exportProject(
      loaded,
      request,
      { ...host, onProgress: bar.show },
      { lanes, run: cache?.around(run) ?? run },
    );
    const current = report.exported.length + report.skipped.length - redone;
    bar.clear();
    if (current > 0) console.log(`${count(current, "cell")} already up to date`);
    return report;
  } finally {
    bar.clear();
    await Promise.all([workers.stop(), cache?.save()]);
  }
}
