// Saved cells keep their cables. Each `<id>.cables.json` holds the `cableRecords` of what release 0.1.0 (commit d3e8d3c)
// gave for `spanwright export project --points`, and the cell "imported" is as its `import-scene` stored it.
// Never record these again from later code: a different result needs a key that a cell opts in to.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cellJson } from "../export/cellJson.ts";
import { readProject } from "../format/readProject.ts";
import { cableRecords } from "../testing/cableRecord.ts";
import { findById } from "../util/ids.ts";
import { buildCell } from "./builtCell.ts";

const FIXTURES = new URL("fixtures/release-0.1/", import.meta.url);
const read = (path) => readFileSync(new URL(path, FIXTURES), "utf8");
const paths = readdirSync(new URL("project/", FIXTURES), { recursive: true }).filter((path) => path.endsWith(".json"));
const { project, problems } = readProject(
  paths.map((path) => ({ path: path.replaceAll("\\", "/"), text: read(`project/${path}`) })),
);

/** Sags are exact. A place may be out by its last rounded digit, since JavaScript engines differ in a sine's last bit. */
const allowingRounding = (row) =>
  row.map((value, i) => (typeof value === "number" && row[i - 1] !== "whole" ? expect.closeTo(value, 2) : value));

test.each(["terrain", "zones", "poles", "roofs", "choices", "imported"])(
  "the cell %j keeps the cables, forms, sags and resting shapes of release 0.1",
  (id) => {
    expect(problems).toEqual([]);
    const recorded = JSON.parse(read(`${id}.cables.json`));
    const rows = cableRecords(cellJson(buildCell(project, findById(project.cells, id)), { points: true }));
    expect(recorded.length).toBeGreaterThan(10);
    expect(rows.map(([cable]) => cable)).toEqual(recorded.map(([cable]) => cable));
    expect(rows).toEqual(recorded.map(allowingRounding));
  },
);
