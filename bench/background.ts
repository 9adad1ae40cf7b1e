// How long the three.js runtime's background forms hold the thread, on the reference street in eldritch, fallen.
import { setTimeout } from "node:timers/promises";
import { stringCellAsync, stringObjectsAsync } from "../runtimes/three/index.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { markedStreet } from "./markedStreet.ts";
import { median } from "./measure.ts";

const ROUNDS = 9;
const LOOK = { style: "eldritch", state: "fallen", mess: 1 } as const;

interface Hold {
  start: number;
  end: number;
}

const collections: PerformanceEntry[] = [];
new PerformanceObserver((list) => collections.push(...list.getEntries())).observe({ entryTypes: ["gc"] });

const whole = ({ start, end }: Hold): number => end - start;
const withoutCollector = (hold: Hold): number =>
  collections
    .filter(({ startTime }) => startTime >= hold.start && startTime < hold.end)
    .reduce((left, { duration }) => left - duration, whole(hold));

/** Node may deliver several messages in one turn, where a browser can draw between any two. So each is timed. */
let holds: Hold[] = [];
globalThis.MessageChannel = class extends MessageChannel {
  constructor() {
    super();
    const last = holds.at(-1);
    if (last) last.end = performance.now();
    this.port1.addEventListener("message", () => holds.push({ start: performance.now(), end: 0 }));
  }
};

async function holdsOf(start: () => Promise<unknown>): Promise<Hold[]> {
  holds = [];
  await start();
  holds[holds.length - 1].end = performance.now();
  await setTimeout(20);
  return holds;
}

const street = referenceStreet();
const source = { ...street, cell: { ...street.cells[0], ...LOOK } };
const forms = {
  stringCellAsync: () => stringCellAsync(source),
  stringObjectsAsync: () => stringObjectsAsync(markedStreet(), LOOK),
};
const rows: object[] = [];
for (const [form, start] of Object.entries(forms)) {
  const runs: Hold[][] = [];
  for (let round = 0; round <= ROUNDS; round++) runs.push(await holdsOf(start));
  for (const [cells, some] of [["its first", runs.slice(0, 1)] as const, ["later ones", runs.slice(1)] as const]) {
    const figure = (of: (run: Hold[]) => number): number => Number(median(some.map(of)).toFixed(1));
    rows.push({
      form,
      cells,
      "usual hold, ms": figure((run) => median(run.map(whole))),
      longest: figure((run) => Math.max(...run.map(whole))),
      "longest without the collector": figure((run) => Math.max(...run.map(withoutCollector))),
    });
  }
}
console.table(rows);
