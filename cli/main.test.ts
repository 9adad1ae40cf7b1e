// Runs the built command line, which `npm test` builds first.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, test } from "vitest";
import packageJson from "../package.json" with { type: "json" };
import { linkFolder } from "../shared/testing/links.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { writeProject } from "../shared/testing/writeProject.ts";

const BIN = fileURLToPath(new URL(`../${packageJson.bin.spanwright}`, import.meta.url));
const TOWN = "my tówn";
let scratch = "";

const run = (...args) => spawnSync(process.execPath, [BIN, ...args], { cwd: scratch, encoding: "utf8" });
const inTown = (path) => join(scratch, TOWN, path);
const edit = (path, from, to) => writeFileSync(inTown(path), readFileSync(inTown(path), "utf8").replace(from, to));
const exported = () => (existsSync(join(scratch, "out")) ? readdirSync(join(scratch, "out")) : []);

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "spanwright-"));
  const street = referenceStreet();
  const cells = [street.cells[0], { ...street.cells[0], id: "empty", buildings: [] }];
  writeProject(join(scratch, TOWN), { ...street, cells });
});

afterEach(() => rmSync(scratch, { recursive: true }));

test("export writes both files of each cell, and ignores stray files", () => {
  for (const stray of ["cells/._town.json", "cells/.DS_Store", "recipes/low.json~"])
    writeFileSync(inTown(stray), "\0\u0005");
  expect(run("export", TOWN, "--out", "out")).toMatchObject({ status: 0, stderr: "" });
  expect(exported()).toEqual(expect.arrayContaining(["empty.cell.json", "empty.glb", "town.cell.json", "town.glb"]));
  const cell = JSON.parse(readFileSync(join(scratch, "out/town.cell.json"), "utf8"));
  expect(cell).toMatchObject({
    version: 1,
    id: "town",
    mess: 1,
    seed: 7,
    origin: [0, 0, 0],
    style: { id: "plain", sagScale: 1 },
  });
  expect(cell.boxes).toContainEqual({ id: "house-0-0/walls", centre: [0, 3.5, -10.5], size: [6, 7, 8], yaw: 0 });
  expect(cell.cables[0].states.taut).toEqual({ form: "whole", sag: expect.any(Number) });
});

test("--cell chooses cells, and --points adds their points", () => {
  expect(run("export", TOWN, "--out", "out", "--cell", "town", "--points").status).toBe(0);
  expect(exported().filter((name) => name.startsWith("empty"))).toEqual([]);
  const { cables } = JSON.parse(readFileSync(join(scratch, "out/town.cell.json"), "utf8"));
  expect(new Set(cables.flatMap(({ states }) => states.fallen.pieces.map(({ role }) => role)))).toEqual(
    new Set(["hang", "tail", "stub", "lie"]),
  );
});

test("a broken file is named with its place and cause, and the other cells are still exported", () => {
  edit("cells/town.json", '"mess": 1', '"mess": 7');
  const message = `${join(TOWN, "cells/town.json")}:6:11: error: mess: must be at most 1, but is 7\n`;
  expect(run("check", TOWN)).toMatchObject({ status: 1, stderr: message });
  expect(run("export", TOWN, "--out", "out")).toMatchObject({ status: 1, stderr: message });
  expect(exported()).toContain("empty.glb");
  expect(exported()).not.toContain("town.glb");
});

test("no cell is exported with a style that a broken wiring.json might have replaced", () => {
  edit("cells/town.json", '"plain"', '"steampunk"');
  writeFileSync(inTown("wiring.json"), "{ oops");
  expect(run("export", TOWN, "--out", "out").status).toBe(1);
  expect(exported()).not.toContain("town.glb");
});

test("check passes a clean project, and a warning does not fail it", () => {
  expect(run("check", TOWN)).toMatchObject({ status: 0, stderr: "", stdout: "2 cells, 4 recipes: no problems\n" });
  edit("cells/town.json", '"seed"', '"nmae": "x", "seed"');
  expect(run("check", join(TOWN, "spanwright.json"))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("warning"),
  });
});

test("a missing project, a link out of it and an unwritable target exit with 1 and no stack trace", () => {
  writeFileSync(join(scratch, "file"), "{}");
  const results = [run("check", "nowhere"), run("check", "."), run("export", TOWN, "--out", "file")];
  linkFolder(scratch, inTown("cells/link.json"));
  results.push(run("check", TOWN));
  expect(results.map(({ status, stderr }) => [status, stderr.trim()])).toEqual([
    [1, "nowhere: cannot be opened: it does not exist"],
    [1, expect.stringContaining("not a Spanwright project")],
    [1, expect.stringMatching(/^file.*: a file stands where a folder is needed$/)],
    [1, expect.stringMatching(/link\.json: error: cannot be read: it leads outside its folder$/)],
  ]);
});

test.each([
  [["export", TOWN], "--out"],
  [["export", TOWN, "--out", "out", "--cell", "twon"], 'did you mean "town"?'],
  [["check"], "project"],
  [["check", TOWN, "--fast"], "--fast"],
  [["exprot"], 'did you mean "export"?'],
  [["exprot", TOWN], 'did you mean "export"?'],
])("%j is a wrong call", (args, cause) => {
  expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("--help and --version", () => {
  expect(run("--help")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/export[\s\S]*check[\s\S]*Exit status/),
  });
  expect(run("export", "--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--points") });
  expect(run("--version").stdout.trim()).toBe(packageJson.version);
});
