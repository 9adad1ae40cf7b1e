// The one way that a worker is talked to, in the window and in Node. Comlink carries the calls.
import { type Endpoint, expose, type Remote, releaseProxy, wrap } from "comlink";

type Call = (...inputs: never[]) => unknown;
type InputsOf<Job> = Job extends Call ? Parameters<Job> : never;
type ResultOf<Job> = Job extends Call ? Awaited<ReturnType<Job>> : never;

/** The calling side of a worker that runs `offerJobs`. Once it has ended, its calls fail and do not wait for ever. */
export class WorkerLink<Jobs, Progress = number> {
  private readonly remote: Remote<Record<keyof Jobs, (...inputs: unknown[]) => unknown>>;
  private readonly terminate: () => unknown;
  private readonly unanswered = new Set<(why: Error) => void>();
  private whyEnded: Error | undefined;

  constructor(port: Endpoint, terminate: () => unknown, onProgress?: (progress: Progress) => void) {
    this.remote = wrap(port);
    this.terminate = terminate;
    // Progress uses the same port as the results, so it cannot arrive after them.
    expose((progress: Progress) => void (this.hasEnded || onProgress?.(progress)), port);
  }

  get hasEnded(): boolean {
    return this.whyEnded !== undefined;
  }

  get isIdle(): boolean {
    return this.unanswered.size === 0;
  }

  run<Name extends keyof Jobs>(job: Name, ...inputs: InputsOf<Jobs[Name]>): Promise<ResultOf<Jobs[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.whyEnded) return reject(this.whyEnded);
      const call = this.remote[job] as (...inputs: unknown[]) => Promise<ResultOf<Jobs[Name]>>;
      this.unanswered.add(reject);
      call(...inputs)
        .finally(() => this.unanswered.delete(reject))
        .then(resolve, (error) => reject(this.revive(error)));
    });
  }

  /** Turns the copy of an error that a job threw into the error that its caller gets. */
  protected revive(error: Error): Error {
    return error;
  }

  /** Ends the worker, whatever it is doing. Its unanswered calls, and any later ones, fail with `why`. */
  async end(why: Error = new Error("The worker was stopped.")): Promise<void> {
    if (!this.whyEnded) this.remote[releaseProxy]();
    this.whyEnded ??= why;
    for (const reject of this.unanswered) reject(why);
    this.unanswered.clear();
    await this.terminate();
  }
}

/** The worker's side. `makeJobs` is given the function that reports progress. */
export function offerJobs<Progress = number>(
  port: Endpoint,
  makeJobs: (report: (progress: Progress) => void) => object,
): void {
  const onProgress = wrap<(progress: unknown) => void>(port);
  expose(
    makeJobs((progress) => void onProgress(progress)),
    port,
  );
}
