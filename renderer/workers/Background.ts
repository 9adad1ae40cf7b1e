import { applyDelta, deltaBetween } from "./delta.ts";
import type { Port, Reply, Request } from "./messages.ts";

export interface Thread extends Port<Request, Reply> {
  onerror: ((event: ErrorEvent) => void) | null;
  terminate(): void;
}

interface Run<Input, Result> {
  input: Input;
  onProgress?: (share: number) => void;
  resolve(result: Result | undefined): void;
  reject(error: Error): void;
}

const working = new Set<unknown>();

export const isAnyBackgroundBusy = (): boolean => working.size > 0;

/** A worker that does one kind of job (see `serve`), where only the latest input matters. It starts on first use. */
export class Background<Input, Result> {
  private readonly start: () => Thread;
  /** With what it was last sent and last gave, since both sides send only differences. */
  private link: { thread: Thread; input?: Input; result?: Result } | undefined;
  private running: Run<Input, Result> | undefined;
  private waiting: Run<Input, Result> | undefined;

  constructor(start: () => Thread) {
    this.start = start;
  }

  /** Gives undefined if a later run or `stop` ended it. One that was nearly done may still give its result. */
  run(input: Input, onProgress?: (share: number) => void): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      if (this.running && !this.waiting) this.link?.thread.postMessage("outdated");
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
    this.link?.thread.terminate();
    this.link = undefined;
    this.runNext();
  }

  private runNext(): void {
    const run = this.waiting;
    [this.running, this.waiting] = [run, undefined];
    working.delete(this);
    if (!run) return;
    working.add(this);
    this.link ??= { thread: this.open() };
    this.link.thread.postMessage({ input: deltaBetween(this.link.input, run.input) });
    this.link.input = run.input;
  }

  private open(): Thread {
    const thread = this.start();
    const hear = (reply: Reply): void => {
      if (this.link?.thread === thread) this.hear(reply, this.link);
    };
    thread.onmessage = ({ data }) => hear(data);
    thread.onerror = ({ message }) => hear({ failure: message || "the worker did not start" });
    return thread;
  }

  private hear(reply: Reply, link: { result?: Result }): void {
    if (reply === "dropped") {
      this.running?.resolve(undefined);
      this.runNext();
    } else if ("progress" in reply) {
      this.running?.onProgress?.(reply.progress);
    } else if ("result" in reply) {
      link.result = applyDelta(link.result, reply.result) as Result;
      this.running?.resolve(link.result);
      this.runNext();
    } else {
      this.running?.reject(new Error(reply.failure));
      // Its caches may be half changed.
      this.restart();
    }
  }
}
