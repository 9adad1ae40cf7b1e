import { type Endpoint, transfer } from "comlink";
import type { Steps } from "../../shared/util/steps.ts";
import { offerJobs } from "../../shared/util/workerLink.ts";
import { applyDelta, buffersIn, type Delta, deltaBetween } from "./delta.ts";
import { takeParcels } from "./parcels.ts";

interface Answer {
  change: Delta;
  /** How many must be fetched and put back in it. */
  parcels: number;
}

/** What a `Background` asks of its worker, which has one input at a time. */
export interface BackgroundJobs {
  /** Gives undefined if the work was dropped. */
  work(input: Delta): Promise<Answer | undefined>;
  /** The next of the last answer's parcels. */
  parcel(): unknown[];
  /** Says that a later input is waiting. */
  outdate(): void;
}

/** Work pauses to report after each slice. Outdated work still gets its grace time, so that a drag shows its steps. */
const PACE = { sliceMs: 60, graceMs: 250 };
const PARCEL_BYTES = 4 * 2 ** 20;

const moving = <Value>(value: Value): Value => transfer(value, [...buffersIn(value)]);

/**
 * Makes this worker do `job` for its `Background`. What is the same object in two inputs in a row is the same object
 * here, and likewise for results. A result's typed arrays are moved to the other side, and are empty here after that.
 */
export function serve<Input, Result>(
  job: (input: Input) => Steps<Result>,
  port: Endpoint = self as Endpoint,
  { sliceMs, graceMs } = PACE,
): void {
  let input: unknown;
  let sent: Result | undefined;
  let isOutdated = false;
  let parcels: unknown[][] = [];

  async function work(change: Delta, report: (share: number) => void): Promise<Answer | undefined> {
    isOutdated = false;
    input = applyDelta(input, change);
    const steps = job(input as Input);
    const start = performance.now();
    let pauseAt = start + sliceMs;
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      if (performance.now() < pauseAt) continue;
      report(step.value);
      await new Promise((resume) => setTimeout(resume));
      if (isOutdated && performance.now() >= start + graceMs) return undefined;
      pauseAt = performance.now() + sliceMs;
    }
    const result = deltaBetween(sent, step.value);
    sent = step.value;
    parcels = takeParcels(result, PARCEL_BYTES);
    return moving({ change: result, parcels: parcels.length });
  }

  offerJobs(
    port,
    (report): BackgroundJobs => ({
      work: (change) => work(change, report),
      parcel: () => moving(parcels.shift() ?? []),
      outdate() {
        isOutdated = true;
      },
    }),
  );
}
