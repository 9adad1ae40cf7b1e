import type { Steps } from "../../shared/util/steps.ts";
import { applyDelta, buffersIn, deltaBetween } from "./delta.ts";
import type { Port, Reply, Request } from "./messages.ts";

/** How often work pauses to report, and how long it goes on though outdated, so that a drag shows its steps. */
const PACE = { sliceMs: 60, graceMs: 250 };

/**
 * Makes this worker do `job` for its `Background`. What is the same object in two inputs in a row is the same object
 * here, and likewise for results. A result's typed arrays are moved to the other side, and are empty here after that.
 */
export function serve<Input, Result>(
  job: (input: Input) => Steps<Result>,
  port: Port<Reply, Request> = self,
  { sliceMs, graceMs } = PACE,
): void {
  let input: unknown;
  let sent: Result | undefined;
  let isOutdated = false;

  async function work(): Promise<void> {
    const steps = job(input as Input);
    const start = performance.now();
    let pauseAt = start + sliceMs;
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      if (performance.now() < pauseAt) continue;
      port.postMessage({ progress: step.value });
      await new Promise((resume) => setTimeout(resume));
      if (isOutdated && performance.now() >= start + graceMs) return port.postMessage("dropped");
      pauseAt = performance.now() + sliceMs;
    }
    const result = deltaBetween(sent, step.value);
    sent = step.value;
    port.postMessage({ result }, { transfer: [...buffersIn(result)] });
  }

  port.onmessage = ({ data }) => {
    isOutdated = data === "outdated";
    if (data === "outdated") return;
    input = applyDelta(input, data.input);
    work().catch((error) => port.postMessage({ failure: error instanceof Error ? error.message : String(error) }));
  };
}
