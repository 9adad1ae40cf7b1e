// Runs the built command line, which `npm test` builds first.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { cottages, GROUND } from "../shared/testing/levels.ts";
import { canLinkFiles } from "../shared/testing/links.ts";
import { writeModel } from "../shared/testing/models.ts";
import { CRATE, HOUSE, sceneOfObjects } from "../shared/testing/scenes.ts";

const CLI = join(import.meta.dirname, "../out/cli/spanwright.js");
let scratch = "";

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "spanwright-"));
  mkdirSync(join(scratch, "town"));
  writeFileSync(join(scratch, "town/spanwright.json"), '{ "version": 1, "name": "Town" }');
});
afterEach(() => rmSync(scratch, { recursive: true }));

const run = (...args) => spawnSync(process.execPath, [CLI, ...args], { cwd: scratch, encoding: "utf8" });
const cell = () => JSON.parse(readFileSync(join(scratch, "town/cells/level.json"), "utf8"));

function writeLevel(path, x = 0) {
  const crates = ["Crate.001", "Crate.002"].map((name, i) => ({ name, boxes: CRATE, at: [i * 2, 0, 9] }));
  return writeModel(join(scratch, path), sceneOfObjects([{ name: "Inn", boxes: HOUSE, at: [x, 0, 0] }, ...crates]));
}

test("an export into the level's own folder leaves the level alone", async () => {
  await writeLevel("level.glb");
  const level = readFileSync(join(scratch, "level.glb"));
  expect(run("import-scene", "town", "level.glb").status).toBe(0);
  expect(run("export", "town", "--out", ".")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("level.glb: not replaced, since it is the scene that the cell was imported from"),
  });
  expect(readFileSync(join(scratch, "level.glb")).equals(level)).toBe(true);
});

test("makes a cell that passes the check, and updates it with the same roles", async () => {
  await writeLevel("town/level.glb");
  expect(run("import-scene", "town", "town/level.glb", "--ignored", "Crate*").stdout).toContain("ignored   Crate.002");
  expect(run("check", "town")).toMatchObject({ status: 0, stderr: "" });
  await writeLevel("town/level.glb", 5);
  expect(run("import-scene", "town", "--cell", "level").stdout).toContain("1 moved\n  Moved: Inn");
  expect(cell().buildings).toMatchObject([{ id: "inn", at: [7, 0, 0] }]);
});

test.runIf(canLinkFiles())("reads a scene outside the project only if it is named, even through a link", async () => {
  await writeLevel("level.glb");
  symlinkSync(join(scratch, "level.glb"), join(scratch, "town/link.glb"));
  for (const path of ["level.glb", "town/link.glb"]) {
    expect(run("import-scene", "town", path, "--cell", "level").status).toBe(0);
    const refused = run("import-scene", "town", "--cell", "level");
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("is outside the project") });
  }
});

test("names a misspelt object", async () => {
  await writeLevel("level.glb");
  const { status, stderr } = run("import-scene", "town", "level.glb", "--prop", "Imn");
  expect(status).toBe(1);
  expect(stderr).toMatch(/level\.glb: cannot be imported: --prop: it has no object "Imn".*Inn/);
});

test("says that a level is tiny, takes a scale, and traces its roads", async () => {
  const road = {
    name: "Road",
    boxes: [
      [
        [0, 0, 0],
        [60, 0.1, 6],
      ],
    ],
  };
  const tiny = [GROUND, road, ...cottages(1)].map((each) => ({
    ...each,
    at: each.at?.map((x) => x / 10),
    scale: [0.1, 0.1, 0.1],
  }));
  await writeModel(join(scratch, "level.glb"), sceneOfObjects(tiny));
  expect(run("import-scene", "town", "level.glb").stderr).toContain(
    "is tiny, and seems not to be in metres; try --scale 10",
  );
  expect(run("check", "town").stderr).toMatch(
    /warning: source: the cell has no cables, because the level is tiny.*--scale 10/,
  );
  expect(run("import-scene", "town", "level.glb", "--scale", "0").status).toBe(2);
  expect(run("import-scene", "town", "level.glb", "--scale", "10", "--trace-roads").stdout).toContain(
    "1 street traced",
  );
  expect(run("check", "town")).toMatchObject({ status: 0, stderr: "" });
});

test("leaves the cell as it was if the scene is damaged", async () => {
  await writeLevel("level.glb");
  run("import-scene", "town", "level.glb");
  const before = cell();
  writeFileSync(join(scratch, "level.glb"), readFileSync(join(scratch, "level.glb")).subarray(0, 200));
  expect(run("import-scene", "town", "level.glb")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cut short"),
  });
  expect(cell()).toEqual(before);
});
