// Runs the built command line, which `npm test` builds first.
import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { facingWalls, recipe } from "../../shared/testing/build.ts";
import { modelOfBoxes, writeModel } from "../../shared/testing/models.ts";
import { writeProject } from "../../shared/testing/writeProject.ts";

const CELLS = 12;

/** Cells 0 to 2 also hold a statue, and cells 10 and 11 have a built-in style. */
async function workspace() {
  const cwd = mkdtempSync(join(tmpdir(), "spanwright-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const at = (path) => join(cwd, path);
  const statue = recipe(
    "statue",
    [{ id: "model", shape: "model", model: "models/statue/statue.gltf", at: [5, 0, 9], size: [1, 2, 1] }],
    "prop",
  );
  const {
    cells: [town],
    ...rest
  } = facingWalls(20, 10, {}, [statue]);
  const cells = [...Array(CELLS).keys()].map((i) => ({
    ...town,
    id: `c${i}`,
    seed: i,
    style: i < 10 ? "plain" : "house",
    buildings: town.buildings.slice(0, i < 3 ? 3 : 2),
  }));
  writeProject(at("town"), { ...rest, cells });
  mkdirSync(at("town/models/statue"), { recursive: true });
  const remodel = (height) =>
    writeModel(
      at("town/models/statue/statue.gltf"),
      modelOfBoxes([
        [
          [0, 0, 0],
          [1, height, 1],
        ],
      ]),
    );
  await remodel(1);
  copyFileSync(join(import.meta.dirname, "../../out/cli/spanwright.js"), at("program.mjs"));
  const run = (out, ...args) =>
    spawnSync(process.execPath, ["program.mjs", "export", "town", "--buildings", "--out", out, ...args], {
      cwd,
      encoding: "utf8",
    });
  const edit = (path, from, to) => writeFileSync(at(path), readFileSync(at(path), "utf8").replace(from, to));
  const contents = (out) => readdirSync(at(out)).map((name) => [name, readFileSync(at(`${out}/${name}`), "base64")]);
  return { at, run, edit, remodel, contents };
}

test("several workers give the bytes, the report and the errors of one", async () => {
  const { at, run, edit, contents } = await workspace();
  edit("town/cells/c5.json", '"wall"', '"wlal"');
  const [one, three] = ["1", "3"].map((jobs) => run(`out${jobs}`, "--jobs", jobs));
  expect(one).toMatchObject({ status: 1, stderr: expect.stringMatching(/c5\.json:\d+:\d+: error/) });
  expect([three.status, three.stderr, three.stdout.replaceAll("out3", "out1")]).toEqual([1, one.stderr, one.stdout]);
  expect(contents("out3")).toHaveLength(2 * (CELLS - 1));
  expect(contents("out3")).toEqual(contents("out1"));

  mkdirSync(at("blocked/c7.glb"), { recursive: true });
  expect(run("blocked", "--jobs", "2")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^blocked.c7\.glb: cannot be written: [^\n]+\n$/),
  });
  expect(run("out", "--jobs", "0").status).toBe(2);
});

test("exporting again redoes exactly the cells that a change affects", async () => {
  const { at, run, edit, remodel, contents } = await workspace();
  const redone = (...args) =>
    CELLS - Number(/(\d+) cells? already/.exec(run("out", "--jobs", "1", ...args).stdout)?.[1] ?? 0);
  expect([redone(), redone()]).toEqual([CELLS, 0]);
  const changes = [
    [() => edit("town/cells/c4.json", '"seed": 4', '"seed": 44'), 1],
    [() => edit("town/cells/c4.json", "{", "{ // a comment"), 0],
    [() => edit("town/recipes/statue.json", "[5, 0, 9]", "[6, 0, 9]"), 3],
    [() => remodel(3), 3],
    [() => edit("town/wiring.json", '"sides": 3', '"sides": 4'), 10],
    [() => rmSync(at("out/c8.glb")), 1],
    [() => appendFileSync(at("program.mjs"), "\n"), CELLS],
  ];
  for (const [change, affected] of changes) {
    await change();
    expect(redone(), String(change)).toBe(affected);
  }
  run("fresh", "--no-cache");
  expect(contents("out")).toEqual(contents("fresh"));
  expect([redone("--no-cache"), redone("--points")]).toEqual([CELLS, CELLS]);
});
