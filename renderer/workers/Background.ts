import type { Endpoint } from "comlink";
import { WorkerLink } from "../../shared/util/workerLink.ts";
import { applyDelta, type Delta, deltaBetween } from "./delta.ts";
import { putBack } from "./parcels.ts";
import type { BackgroundJobs } from "./serve.ts";

/** What is needed of a `Worker`. */
export interface Thread extends Endpoint {
  onerror: ((event: ErrorEvent) => void) | null;
  terminate(): void;
}

interface Run<Input, Result> {
  input: Input;
  onProgress?: (share: number) => void;
  resolve(result: Result | undefined): void;
  reject(error: Error): void;
}

/** A running worker, with its last input and result, since both sides send only differences. */
interface Started<Input, Result> {
  link: WorkerLink<BackgroundJobs>;
  input?: Input;
  result?: Result;
}

async function fetchChange(link: WorkerLink<BackgroundJobs>, input: Delta): Promise<Delta | undefined> {
  const answer = await link.run("work", input);
  if (!answer) return undefined;
  const parcels: unknown[][] = [];
  while (parcels.length < answer.parcels) parcels.push(await link.run("parcel"));
  putBack(answer.change, parcels);
  return answer.change;
}

const working = new Set<unknown>();

export const isAnyBackgroundBusy = (): boolean => working.size > 0;

/** A worker that does one kind of job (see `serve`), where only the latest input matters. It starts on first use. */
export class Background<Input, Result> {
  private readonly start: () => Thread;
  private worker: Started<Input, Result> | undefined;
  private running: Run<Input, Result> | undefined;
  private waiting: Run<Input, Result> | undefined;

  constructor(start: () => Thread) {
    this.start = start;
  }

  /** Gives undefined if a later run or `stop` ended it. One that was nearly done may still give its result. */
  run(input: Input, onProgress?: (share: number) => void): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      // If the worker has failed, the run in hand reports it.
      if (this.running && !this.waiting) this.worker?.link.run("outdate").catch(() => undefined);
      this.waiting?.resolve(undefined);
      this.waiting = { input, onProgress, resolve, reject };
      if (!this.running) this.runNext();
    });
  }

  /** Ends the worker, whatever it is doing, and frees all that it holds. */
  stop(): void {
    this.waiting?.resolve(undefined);
    this.running?.resolve(undefined);
    this.waiting = undefined;
    this.restart();
  }

  private restart(): void {
    void this.worker?.link.end();
    this.worker = undefined;
    this.runNext();
  }

  private runNext(): void {
    const run = this.waiting;
    [this.running, this.waiting] = [run, undefined];
    working.delete(this);
    if (!run) return;
    working.add(this);
    void this.perform(run);
  }

  private async perform(run: Run<Input, Result>): Promise<void> {
    try {
      if (!this.worker || this.worker.link.hasEnded) this.worker = { link: this.open() };
      const { worker } = this;
      const change = await fetchChange(worker.link, deltaBetween(worker.input, run.input));
      if (this.running !== run) return;
      worker.input = run.input;
      if (change) worker.result = applyDelta(worker.result, change) as Result;
      run.resolve(change && worker.result);
      this.runNext();
    } catch (error) {
      if (this.running !== run) return;
      run.reject(error as Error);
      // The worker's caches may be half changed.
      this.restart();
    }
  }

  private open(): WorkerLink<BackgroundJobs> {
    const thread = this.start();
    const onProgress = (share: number): void => this.running?.onProgress?.(share);
    const link = new WorkerLink<BackgroundJobs>(thread, () => thread.terminate(), onProgress);
    thread.onerror = ({ message }) => link.end(new Error(message || "the worker did not start"));
    return link;
  }
}
