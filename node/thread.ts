import { type MessagePort, parentPort, type Worker } from "node:worker_threads";
import type { Endpoint } from "comlink";
import nodeEndpoint, { type NodeEndpoint } from "comlink/dist/esm/node-adapter";
import { offerJobs, WorkerLink } from "../shared/util/workerLink.ts";
import { FileError } from "./fileError.ts";

const endpointOf = (port: Worker | MessagePort): Endpoint => nodeEndpoint(port as unknown as NodeEndpoint);

/** An error loses its class on the way between threads, and keeps its name. */
const BAD_INPUT = ["FileError", "ModelError"];

/** A link to one of Node's worker threads. A job that meets bad input fails with a FileError on this side too. */
export class Thread<Jobs, Progress = number> extends WorkerLink<Jobs, Progress> {
  constructor(
    worker: Worker,
    onProgress?: (progress: Progress) => void,
    explainCrash = (error: Error): Error => error,
  ) {
    super(endpointOf(worker), () => worker.terminate(), onProgress);
    worker.on("error", (error) => this.end(explainCrash(error)));
  }

  protected override revive(error: Error): Error {
    return BAD_INPUT.includes(error.name) ? new FileError(error.message) : error;
  }
}

/** Makes this worker thread answer the `Thread` that started it. */
export function serveThread<Progress = number>(makeJobs: (report: (progress: Progress) => void) => object): void {
  offerJobs(endpointOf(parentPort as MessagePort), makeJobs);
}
