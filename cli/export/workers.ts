import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { exportTarget } from "../../electron/files/exportTarget.ts";
import { FileError } from "../../electron/files/fileError.ts";
import { readProjectModel } from "../../electron/files/modelFiles.ts";
import { type CellJob, type CellOutcome, type ExportHost, exportCell } from "../../shared/export/exportProject.ts";

export interface Folders {
  folder: string;
  out: string;
}

type Reply = { outcome: CellOutcome } | { failure: string };

export async function hostFor({ folder, out }: Folders): Promise<ExportHost> {
  return { write: await exportTarget(folder, out), readModel: (path) => readProjectModel(folder, path) };
}

/** The life of a worker thread: one cell at a time, for as long as it is asked. */
export async function serveJobs(): Promise<void> {
  const host = await hostFor(workerData);
  parentPort?.on("message", async (job: CellJob) => {
    const reply = await exportCell(job, host).then(
      (outcome): Reply => ({ outcome }),
      (error): Reply | Promise<never> =>
        error instanceof FileError ? { failure: error.message } : Promise.reject(error),
    );
    parentPort?.postMessage(reply);
  });
}

/** Starts a thread whenever a job finds none idle, so an export with nothing to do starts none. */
export class Workers {
  private readonly all: Worker[] = [];
  private readonly idle: Worker[] = [];
  private readonly folders: Folders;

  constructor(folders: Folders) {
    this.folders = folders;
  }

  private start(): Worker {
    const worker = new Worker(new URL(import.meta.url), { workerData: this.folders });
    this.all.push(worker);
    return worker;
  }

  async run(job: CellJob): Promise<CellOutcome> {
    const worker = this.idle.pop() ?? this.start();
    worker.postMessage(job);
    const [reply] = (await once(worker, "message")) as [Reply];
    this.idle.push(worker);
    if ("failure" in reply) throw new FileError(reply.failure);
    return reply.outcome;
  }

  async stop(): Promise<void> {
    await Promise.all(this.all.map((worker) => worker.terminate()));
  }
}
