// How long the three.js runtime's background forms hold the thread, on the reference street in eldritch, fallen.
import { stringCellAsync, stringObjectsAsync } from "../runtimes/three/index.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { markedStreet } from "./markedStreet.ts";
import { median } from "./measure.ts";

const ROUNDS = 9;
const LOOK = { style: "eldritch", state: "fallen", mess: 1 } as const;

/** The milliseconds from each turn of the event loop to the next, longest first. A browser may draw between any two. */
async function holdsOf(work: Promise<unknown>): Promise<number[]> {
  const holds: number[] = [];
  let isDone = false;
  const done = work.finally(() => {
    isDone = true;
  });
  while (!isDone) {
    const start = performance.now();
    await new Promise(setImmediate);
    holds.push(performance.now() - start);
  }
  await done;
  return holds.sort((p, q) => q - p);
}

const street = referenceStreet();
const source = { ...street, cell: { ...street.cells[0], ...LOOK } };
const forms = {
  stringCellAsync: () => stringCellAsync(source),
  stringObjectsAsync: () => stringObjectsAsync(markedStreet(), LOOK),
};
const rows: object[] = [];
for (const [form, start] of Object.entries(forms)) {
  const runs: number[][] = [];
  for (let round = 0; round <= ROUNDS; round++) runs.push(await holdsOf(start()));
  for (const [cells, some] of [["its first", runs.slice(0, 1)] as const, ["later ones", runs.slice(1)] as const]) {
    const figure = (of: (holds: number[]) => number): number => Number(median(some.map(of)).toFixed(1));
    rows.push({
      form,
      cells,
      "longest hold, ms": figure(([longest]) => longest),
      "holds over 5 ms": figure((holds) => holds.filter((hold) => hold > 5).length),
      "in all, ms": figure((holds) => holds.reduce((sum, hold) => sum + hold)),
    });
  }
}
console.table(rows);
