/// <reference types="electron-vite/node" />
import { causeOf, FileError } from "../../node/fileError.ts";
import startWorker from "./import.worker.ts?nodeWorker";
import type { JobReply, JobRequest, Jobs } from "./jobs.ts";

/** A thread that decodes and fits, since the main one also carries the window's input. */
export class ImportWorker {
  private readonly thread = startWorker({});
  private readonly waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  private nextId = 0;
  private whyEnded: Error | undefined;

  constructor(onProgress?: (share: number) => void) {
    this.thread.on("error", (error) => this.end(new FileError(`The file could not be decoded: ${causeOf(error)}`)));
    this.thread.on("message", (reply: JobReply) => {
      if ("share" in reply) return onProgress?.(reply.share);
      const caller = this.waiting.get(reply.id);
      this.waiting.delete(reply.id);
      if ("result" in reply) caller?.resolve(reply.result);
      else caller?.reject(reply.isBadInput ? new FileError(reply.failure) : new Error(reply.failure));
    });
  }

  get hasEnded(): boolean {
    return this.whyEnded !== undefined;
  }

  get isIdle(): boolean {
    return this.waiting.size === 0;
  }

  run<Job extends keyof Jobs>(job: Job, ...inputs: Parameters<Jobs[Job]>): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    return new Promise((resolve, reject) => {
      if (this.whyEnded) return reject(this.whyEnded);
      const request: JobRequest = { id: this.nextId++, job, inputs };
      this.waiting.set(request.id, { resolve, reject });
      this.thread.postMessage(request);
    });
  }

  /** It only computes, so it can be ended at any moment. */
  end(why: Error = new FileError("The import was cancelled.")): void {
    this.whyEnded ??= why;
    for (const { reject } of this.waiting.values()) reject(why);
    this.waiting.clear();
    void this.thread.terminate();
  }
}
