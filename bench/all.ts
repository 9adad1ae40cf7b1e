import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { cellBuilder } from "../shared/pipeline/builtCell.ts";
import { lightsOf } from "../shared/pipeline/drawing.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { levelRows } from "./levelRace.ts";
import { race } from "./measure.ts";
import { freshRun, raceStreet } from "./streetRace.ts";
import { row } from "./table.ts";

const [SMALL, LARGE] = [10, 100];

/** In a process of its own, where nothing else can be freed meanwhile. */
function megabytesFor(blocks: number): number {
  const program = fileURLToPath(new URL("memory.js", import.meta.url));
  return Number(execFileSync(process.execPath, ["--expose-gc", program, `${blocks}`], { encoding: "utf8" }));
}

/** One step of dragging a house that has neighbours on every side, from the edit to the new tiles. */
function dragIn(blocks: number): () => () => unknown {
  const town = referenceStreet(blocks);
  const [cell] = town.cells;
  const build = cellBuilder();
  const index = cell.buildings.findIndex(({ id }) => id === `house-${Math.ceil(Math.sqrt(blocks)) + 1}-2`);
  const house = cell.buildings[index];
  let step = 0;
  return () => () => {
    const moved = { ...house, at: house.at.with(2, house.at[2] - (step++ % 10) / 10) as typeof house.at };
    const built = build(town, { ...cell, buildings: cell.buildings.with(index, moved) });
    return lightsOf(built.tiles("slack"));
  };
}

const street = raceStreet();
const [smallTime, largeTime] = race(
  8,
  () => freshRun(SMALL),
  () => freshRun(LARGE),
);
const [smallDrag, largeDrag] = race(80, dragIn(SMALL), dragIn(LARGE));
console.table([
  row("the reference street, and the baseline", "ms", street.ms, street.baselineMs, "at least 20"),
  row("the reference street, warm and cold", "ms", street.ms, street.coldMs, ""),
  row("stringing 120 houses, and 1,200", "ms", smallTime, largeTime, "at most 12"),
  row("memory for 120 houses, and 1,200", "MB", megabytesFor(SMALL), megabytesFor(LARGE), "at most 12"),
  row("moving one of 120 houses, and of 1,200", "ms", smallDrag, largeDrag, "at most 2"),
  ...(await levelRows()),
]);
