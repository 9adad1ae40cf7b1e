import { availableParallelism } from "node:os";
import PQueue from "p-queue";
import type { ExportedCell, ExportProgress, ExportReport } from "../../shared/export/report.ts";
import type { Cell } from "../../shared/format/cell.ts";
import type { Finding, Problem } from "../../shared/format/problem.ts";
import { placeFindings } from "../../shared/problems/findProblems.ts";
import { cellExporter } from "./cellExporter.ts";
import { type ExportPlan, isLittleWork } from "./planExport.ts";
import { Pool } from "./pool.ts";
import { exportTarget } from "./target.ts";

export interface ExportControls {
  /** How many cells to work on at once. */
  jobs?: number;
  onProgress?(progress: ExportProgress): void;
  /** Makes the export fail with its reason. A cell that has begun to be written still gets both of its files. */
  signal?: AbortSignal;
}

interface Outcome {
  exported?: ExportedCell;
  findings: Finding[];
  unwritten?: string;
}

const MOST_THREADS_UNASKED = 8;

const outcomeOf = (cell: ExportedCell | undefined, findings: Finding[], unwritten?: string): Outcome => ({
  exported: cell && !unwritten ? { id: cell.id, cables: cell.cables, wires: cell.wires } : undefined,
  findings,
  unwritten,
});

function reportOf({ ids, loaded, context, current }: ExportPlan, byId: Map<string, Outcome>): ExportReport {
  const outcomes = ids.flatMap((id) => byId.get(id) ?? []);
  const findings = [...context.outside, ...outcomes.flatMap((outcome) => outcome.findings)];
  return {
    exported: outcomes.flatMap(({ exported }) => exported ?? []),
    upToDate: current.filter(({ id }) => byId.get(id)?.exported).length,
    skipped: ids.filter((id) => byId.has(id) && !byId.get(id)?.exported),
    problems: [...loaded.problems, ...placeFindings(findings, loaded.sources)],
    unwritten: outcomes.flatMap(({ unwritten }) => unwritten ?? []),
  };
}

async function saveCache({ cache, loaded: { project, sources, problems }, ids }: ExportPlan): Promise<Problem[]> {
  const remarkedOn = new Set(problems.map(({ file }) => file));
  for (const cell of project.cells) {
    const file = sources.get(`cell/${cell.id}`);
    if (file && !remarkedOn.has(file.path)) cache?.recordText(cell, file);
  }
  return cache?.save(ids) ?? [];
}

/** Exports each cell that needs it and has no error. An error in one does not stop the others. */
export async function runExport(plan: ExportPlan, { jobs, onProgress, signal }: ExportControls): Promise<ExportReport> {
  const { folders, program, context, current, stale, cache } = plan;
  const target = await exportTarget(folders);
  const outcomes = new Map<string, Outcome>();
  for (const entry of current)
    outcomes.set(entry.id, outcomeOf(entry, entry.warnings, await target.complete(entry.names)));

  const threads = Math.min(jobs ?? MOST_THREADS_UNASKED, availableParallelism(), stale.length);
  const pool = isLittleWork(stale) ? undefined : new Pool(program, threads, { folder: folders.folder, context });
  // By default a thread has two cells in hand, so that it builds one while the other waits for the disk.
  const queue = new PQueue({ concurrency: pool ? (jobs ?? 2 * threads) : 1 });
  const build = pool ? (cell: Cell) => pool.build(cell) : cellExporter(folders.folder, context);
  const stopPool = (): Promise<void> | undefined => pool?.stop();

  async function exportCell(cell: Cell): Promise<void> {
    signal?.throwIfAborted();
    onProgress?.({ done: outcomes.size - current.length, total: stale.length, cell: cell.id });
    const exported = await build(cell);
    const unwritten = exported.files && (await target.write(exported.files, cell.source?.file));
    if (!unwritten) cache?.record(cell, exported, context);
    outcomes.set(cell.id, outcomeOf(exported.files, exported.findings, unwritten));
  }
  let ofCache: Problem[];
  signal?.addEventListener("abort", stopPool);
  try {
    await queue.addAll(stale.map((cell) => () => exportCell(cell)));
  } finally {
    // After a failure, the cells that have begun are finished and the rest are dropped.
    queue.clear();
    await queue.onIdle();
    signal?.removeEventListener("abort", stopPool);
    [ofCache] = await Promise.all([saveCache(plan), stopPool()]);
  }
  const report = reportOf(plan, outcomes);
  return { ...report, problems: [...report.problems, ...ofCache] };
}
