import { triangleCount } from "../shared/mesh/meshBuilder.ts";
import { buildCell } from "../shared/pipeline/builtCell.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { baseline } from "./baseline.ts";
import { median, milliseconds } from "./measure.ts";

const ROUNDS = 12;
const RUNS_A_ROUND = 25;

/** New documents each time, since everything derived is cached by their identity. */
export function freshRun(blocks: number): () => unknown {
  const town = referenceStreet(blocks);
  return () => buildCell(town, town.cells[0]).mesh("slack");
}

export function raceStreet(): { ms: number; baselineMs: number; coldMs: number; cables: number; triangles: number } {
  const coldMs = milliseconds(freshRun(1));
  const street = referenceStreet();
  const built = buildCell(street, street.cells[0]);
  const [ours, theirs]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    theirs.push(milliseconds(() => baseline(built)));
    ours.push(median(Array.from({ length: RUNS_A_ROUND }, () => milliseconds(freshRun(1)))));
  }
  const [cables, triangles] = [built.stringing.cables.length, triangleCount(built.mesh("slack"))];
  return { ms: median(ours), baselineMs: median(theirs), coldMs, cables, triangles };
}
