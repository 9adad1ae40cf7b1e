// Runs the built command line, which `npm test` builds first.
import { spawnSync } from "node:child_process";
import { appendFileSync, copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CELLS, exportableTown } from "../../node/export/testing/exportableTown.ts";

async function workspace() {
  const { cwd, at, edit, contents } = await exportableTown();
  copyFileSync(join(import.meta.dirname, "../../out/cli/spanwright.js"), at("program.mjs"));
  const run = (out, ...args) =>
    spawnSync(process.execPath, ["program.mjs", "export", "town", "--buildings", "--out", out, ...args], {
      cwd,
      encoding: "utf8",
    });
  return { at, run, edit, contents };
}

test("several workers give the bytes, the report and the errors of one", async () => {
  const { run, edit, contents } = await workspace();
  edit("town/cells/c5.json", '"wall"', '"wlal"');
  const [one, three] = ["1", "3"].map((jobs) => run(`out${jobs}`, "--jobs", jobs));
  expect(one).toMatchObject({ status: 1, stderr: expect.stringMatching(/c5\.json:\d+:\d+: error/) });
  expect([three.status, three.stderr, three.stdout.replaceAll("out3", "out1")]).toEqual([1, one.stderr, one.stdout]);
  expect(contents("out3")).toHaveLength(2 * (CELLS - 1));
  expect(contents("out3")).toEqual(contents("out1"));

  expect(run("out", "--jobs", "0").status).toBe(2);
});

test("a file that cannot be written stops only its own cell, and a folder that cannot stops them all", async () => {
  const { at, run } = await workspace();
  mkdirSync(at("blocked/c3.glb"), { recursive: true });
  expect(run("blocked")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^blocked.c3\.glb: cannot be written: [^\n]+\nthe cell "c3" was not exported\n$/),
  });
  expect(readdirSync(at("blocked")).filter((name) => name.endsWith(".json"))).toHaveLength(CELLS - 1);
  rmSync(at("blocked/c3.glb"), { recursive: true });
  expect(run("blocked")).toMatchObject({ status: 0, stdout: expect.stringContaining("11 cells already up to date") });

  writeFileSync(at("file"), "");
  expect(run("file")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^[^\n]+cannot be written: [^\n]+\n$/),
  });
});

test("the command line exports again what has changed, and all after a change to the program", async () => {
  const { at, run, edit, contents } = await workspace();
  const redone = (...args) => CELLS - Number(/(\d+) cells? already/.exec(run("out", ...args).stdout)?.[1] ?? 0);
  expect([redone(), redone()]).toEqual([CELLS, 0]);
  edit("town/cells/c4.json", '"seed": 4', '"seed": 44');
  expect(redone()).toBe(1);
  run("fresh", "--no-cache");
  expect(contents("out")).toEqual(contents("fresh"));
  expect(redone("--no-cache")).toBe(CELLS);
  appendFileSync(at("program.mjs"), "\n");
  expect(redone()).toBe(CELLS);
});
