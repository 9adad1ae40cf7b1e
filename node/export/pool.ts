import { Worker, workerData } from "node:worker_threads";
import { transfer } from "comlink";
import PQueue from "p-queue";
import type { ExportContext } from "../../shared/export/exportCell.ts";
import type { Cell } from "../../shared/format/cell.ts";
import { serveThread, Thread } from "../thread.ts";
import { type CellExporter, cellExporter, type Exported } from "./cellExporter.ts";

interface PoolData {
  folder: string;
  context: ExportContext;
}

type CellThread = Thread<{ build: CellExporter }>;

/** Large enough for all the garbage of one street, so that V8 seldom has to copy any of it. */
const YOUNG_GENERATION_MB = 192;

export const isPoolThread = (): boolean => workerData?.pool !== undefined;

/** Makes this worker thread build cells for its pool. */
export function serveCells(): void {
  const { folder, context }: PoolData = workerData.pool;
  const build = cellExporter(folder, context);
  serveThread(() => ({
    async build(cell: Cell): Promise<Exported> {
      const exported = await build(cell);
      return transfer(
        exported,
        [...(exported.files?.contents.values() ?? [])].map(({ buffer }) => buffer),
      );
    },
  }));
}

/**
 * Threads that build cells. They write nothing, so they can be ended at any moment.
 * Pools such as Tinypool start their threads from a file of their own, and the command line must stay one file.
 */
export class Pool {
  private readonly all: CellThread[];
  private readonly idle: CellThread[];
  private readonly queue: PQueue;

  /** `program` is a file that calls `serveCells` if `isPoolThread`. */
  constructor(program: URL, threads: number, pool: PoolData) {
    const options = { workerData: { pool }, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB } };
    this.all = Array.from({ length: threads }, () => new Thread(new Worker(program, options)));
    this.idle = [...this.all];
    this.queue = new PQueue({ concurrency: threads });
  }

  /** Waits for a free thread. It fails if the pool has been stopped, or that thread has crashed. */
  build(cell: Cell): Promise<Exported> {
    return this.queue.add(() => {
      const thread = this.idle.pop() as CellThread;
      return thread.run("build", cell).finally(() => this.idle.push(thread));
    });
  }

  async stop(): Promise<void> {
    await Promise.all(this.all.map((thread) => thread.end()));
  }
}
