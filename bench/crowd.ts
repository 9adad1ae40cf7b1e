import { buildCell } from "../shared/pipeline/builtCell.ts";
import { CROWDS, crowd } from "../shared/testing/crowd.ts";
import { row } from "./table.ts";

const [SMALL, LARGE] = [250, 1_000];

/** Processor time, since each is run only once. */
function secondsFor(houses: number, name: string): number {
  const project = crowd(houses, name);
  const start = process.cpuUsage();
  buildCell(project, project.cells[0]).mesh("slack");
  return process.cpuUsage(start).user / 1e6;
}

const names = Object.keys(CROWDS).filter((name) => name.includes(process.argv[2] ?? ""));
secondsFor(100, names[0]);
console.table(
  names.map((name) =>
    row(`${SMALL} houses ${name}, and ${LARGE}`, "s", secondsFor(SMALL, name), secondsFor(LARGE, name), "near 4"),
  ),
);
