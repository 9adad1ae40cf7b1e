import type { Steps } from "../../../shared/util/steps.ts";

/** Milliseconds of work between two chances for the browser to draw. */
const SLICE = 2;

/** Unlike a timer, a message is not held back by 4 ms, nor slowed in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

export async function inSlices<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    await nextTask();
    signal?.throwIfAborted();
    for (const until = performance.now() + SLICE; performance.now() < until; ) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }
}
