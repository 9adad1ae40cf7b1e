import { steppedCellBuilder } from "../../../shared/pipeline/builtCell.ts";
import type { Steps } from "../../../shared/util/steps.ts";
import type { CellInput } from "../../editor/stringing/cellJob.ts";
import { serve } from "../../workers/serve.ts";

/**
 * Quick runs are repeated within this, and the best is taken, since the first are slowed by compiling,
 * and by indexing a level.
 */
const TIMING_MS = 1_200;
const MOST_RUNS = 12;

/** The milliseconds that some work takes, less its pauses. */
function* timed(steps: Steps<unknown>): Steps<number> {
  for (let spent = 0; ; ) {
    const start = performance.now();
    const step = steps.next();
    spent += performance.now() - start;
    if (step.done) return spent;
    yield step.value;
  }
}

serve(function* (input: CellInput): Steps<number> {
  const times: number[] = [];
  for (const until = performance.now() + TIMING_MS; times.length < MOST_RUNS && performance.now() < until; ) {
    times.push(yield* timed(steppedCellBuilder()(input, input.cell)));
  }
  return Math.ceil(Math.min(...times));
});
