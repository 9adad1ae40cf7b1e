import { once, setMaxListeners } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import type { ExportContext } from "../../shared/export/exportCell.ts";
import type { Cell } from "../../shared/format/cell.ts";
import { cellExporter, type Exported } from "./cellExporter.ts";

interface PoolData {
  folder: string;
  context: ExportContext;
}

/** Room for all that a street leaves behind, so that little of it lives long enough to be copied. */
const YOUNG_GENERATION_MB = 192;

export const isPoolThread = (): boolean => workerData?.pool !== undefined;

/** The life of a pool's thread: one cell at a time, for as long as it is asked. */
export function serveCells(): void {
  const { folder, context }: PoolData = workerData.pool;
  const build = cellExporter(folder, context);
  parentPort?.on("message", async (cell: Cell) => {
    const exported = await build(cell);
    parentPort?.postMessage(exported, exported.files && [exported.files.glb.buffer, exported.files.json.buffer]);
  });
}

/** Threads that build cells. They write nothing, so they can be ended at any moment. */
export class Pool {
  private readonly all: Worker[];
  private readonly idle: Worker[];
  private readonly waiting: ((worker: Worker) => void)[] = [];
  private readonly ended = new AbortController();

  /** `program` is a file that calls `serveCells` if `isPoolThread`. */
  constructor(program: URL, threads: number, pool: PoolData) {
    const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB };
    this.all = Array.from({ length: threads }, () => new Worker(program, { workerData: { pool }, resourceLimits }));
    this.idle = [...this.all];
    setMaxListeners(threads, this.ended.signal);
    for (const worker of this.all) worker.on("error", (error) => this.ended.abort(error));
  }

  /** Waits for a free thread. It fails once the pool has been stopped, or a thread has crashed. */
  async build(cell: Cell): Promise<Exported> {
    const { signal } = this.ended;
    const worker = this.idle.pop() ?? (await new Promise<Worker>((take) => this.waiting.push(take)));
    try {
      worker.postMessage(cell);
      const [exported] = await once(worker, "message", { signal });
      return exported;
    } catch (error) {
      throw signal.reason ?? error;
    } finally {
      const take = this.waiting.shift();
      if (take) take(worker);
      else this.idle.push(worker);
    }
  }

  async stop(): Promise<void> {
    this.ended.abort();
    await Promise.all(this.all.map((worker) => worker.terminate()));
  }
}
