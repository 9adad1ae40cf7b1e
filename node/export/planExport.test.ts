import {
  appendFileSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { formatProblem } from "../../shared/format/problem.ts";
import { recipe } from "../../shared/testing/build.ts";
import { linkFolder } from "../../shared/testing/links.ts";
import { readFolder } from "../readFolder.ts";
import { planExport } from "./planExport.ts";
import { runExport } from "./runExport.ts";
import { CELLS, exportableTown } from "./testing/exportableTown.ts";

const ALL = Array.from({ length: CELLS }, (_, i) => `c${i}`).sort();
const WITH_STATUE = ["c0", "c1", "c2"];
const SPARE_RECIPE = JSON.stringify(recipe("spare", [{ id: "body", at: [0, 0, 0], size: [1, 1, 1] }]));

const LONG_AGO = new Date("2020-01-01");

function changeUnseen(path) {
  const { atime, mtime } = statSync(path);
  const bytes = readFileSync(path);
  bytes[0] ^= 1;
  writeFileSync(path, bytes);
  utimesSync(path, atime, mtime);
}

/** The town, once it has been exported. */
async function exportedTown(options = { buildings: true }) {
  const town = await exportableTown();
  utimesSync(town.at("town/models/shape.bin"), LONG_AGO, LONG_AGO);
  writeFileSync(town.at("program.js"), "1");
  const program = pathToFileURL(town.at("program.js"));
  const plan = async (changes) =>
    planExport(await readFolder(town.at("town")), {
      out: town.at("out"),
      options,
      useCache: true,
      program,
      ...changes,
    });
  const stale = async (changes) => (await plan(changes)).stale.map(({ id }) => id);
  /** Half at a time is too little work for threads, which would need the built program. */
  async function exportAll(changes) {
    for (const cells of [ALL.slice(0, 6), ALL.slice(6)]) await runExport(await plan({ ...changes, cells }), {});
  }
  await exportAll();
  return { ...town, plan, stale, exportAll, report: async () => runExport(await plan(), {}) };
}

test.each([
  ["a cell", ({ edit }) => edit("town/cells/c4.json", '"seed": 4', '"seed": 44'), ["c4"]],
  ["a comment", ({ edit }) => edit("town/cells/c4.json", "{", "{ // a comment"), []],
  ["a recipe", ({ edit }) => edit("town/recipes/statue.json", "[5, 0, 9]", "[6, 0, 9]"), WITH_STATUE],
  ["a style", ({ edit }) => edit("town/wiring.json", '"sides": 3', '"sides": 4'), ALL.filter((id) => id.length === 2)],
  ["a model", ({ remodel }) => remodel(3), WITH_STATUE],
  ["a model's side file", ({ at }) => appendFileSync(at("town/models/shape.bin"), "    "), WITH_STATUE],
  ["a model, but not to its size or time", ({ at }) => changeUnseen(at("town/models/shape.bin")), WITH_STATUE],
  ["an exported file, but not to its size or time", ({ at }) => changeUnseen(at("out/c8.glb")), ["c8"]],
  ["another file beside a model", ({ at }) => writeFileSync(at("town/models/other.glb"), ""), []],
  ["a recipe that no cell uses", ({ at }) => writeFileSync(at("town/recipes/new.json"), SPARE_RECIPE), []],
  ["an exported file", ({ at }) => rmSync(at("out/c8.glb")), ["c8"]],
  ["the program", ({ at }) => writeFileSync(at("program.js"), "2"), ALL],
])("a change to %s redoes exactly the cells that it affects", async (_, change, affected) => {
  const town = await exportedTown();
  await change(town);
  expect(await town.stale()).toEqual(affected);
  await town.exportAll();
  await town.exportAll({ out: town.at("fresh"), useCache: false });
  expect(town.contents("out")).toEqual(town.contents("fresh"));
});

test("a cell is redone once its model's missing texture is there", async () => {
  const { at, edit, exportAll, stale } = await exportedTown();
  edit("town/models/statue.gltf", "{", '{ "images": [{ "uri": "skin.png" }],');
  await exportAll();
  writeFileSync(at("town/models/skin.png"), PNG.sync.write(new PNG({ width: 1, height: 1 })));
  expect(await stale()).toEqual(WITH_STATUE);
});

test("an export by another program leaves this one's record alone", async () => {
  const { at, exportAll, stale } = await exportedTown();
  writeFileSync(at("editor.js"), "2");
  await exportAll({ program: pathToFileURL(at("editor.js")) });
  expect(await stale()).toEqual([]);
});

test("a model affects no cell that is exported without it, and the options affect all", async () => {
  const { remodel, stale } = await exportedTown({});
  await remodel(3);
  expect(await stale()).toEqual([]);
  expect(await stale({ options: { buildings: false } })).toEqual([]);
  expect(await stale({ options: { points: true } })).toEqual(ALL);
});

test("only cells whose text has changed are parsed, yet a second cell with one's id is found", async () => {
  const { at, edit, plan, report } = await exportedTown();
  edit("town/cells/c4.json", '"seed": 4', '"seed": 44');
  const { loaded, ids } = await plan();
  expect([loaded.project.cells.map(({ id }) => id), ids]).toEqual([["c4"], ALL]);

  copyFileSync(at("town/cells/c5.json"), at("town/cells/copy.json"));
  copyFileSync(at("town/cells/c6.json"), at("town/cells/upper.json"));
  edit("town/cells/upper.json", '"c6"', '"C6"');
  const { problems, skipped } = await report();
  expect(problems.map(formatProblem)).toEqual([
    expect.stringMatching(/^cells\/copy\.json.*duplicate id/),
    expect.stringMatching(/^cells\/c6\.json.*the same file name/),
  ]);
  expect(skipped).toEqual(["c6"]);
});

test("a cell with warnings is not redone, and they are reported each time, where they now stand", async () => {
  const { at, edit, report } = await exportedTown();
  const cell = JSON.parse(readFileSync(at("town/cells/c4.json"), "utf8"));
  const cables = [{ id: "orphan", from: "a/gone/hook", to: "b/lost/hook" }];
  writeFileSync(at("town/cells/c4.json"), JSON.stringify({ ...cell, cables }));
  edit("town/cells/c5.json", "{", '{ "zoness": [],');
  const first = await report();
  expect(new Set(first.problems.map(({ file, severity }) => `${file} ${severity}`))).toEqual(
    new Set(["cells/c4.json warning", "cells/c5.json warning"]),
  );
  expect(await report()).toEqual({ ...first, upToDate: CELLS });
  edit("town/cells/c4.json", "{", "\n\n{");
  expect((await report()).problems.at(-1)).toMatchObject({ file: "cells/c4.json", line: 3 });
});

test("no cell is up to date while a broken wiring.json might replace its style, or the record is damaged", async () => {
  const { at, edit, stale } = await exportedTown();
  edit("town/wiring.json", "{", "?{");
  expect(await stale()).toEqual(ALL);
  edit("town/wiring.json", "?{", "{");
  expect(await stale()).toEqual([]);
  for (const name of readdirSync(at("town/.spanwright/cache"))) edit(`town/.spanwright/cache/${name}`, "[", "");
  expect(await stale()).toEqual(ALL);
});

test("cells that are up to date get import settings once their folder is a Godot project", async () => {
  const { at, report } = await exportedTown();
  writeFileSync(at("out/project.godot"), "config_version=5\n");
  expect((await report()).upToDate).toBe(CELLS);
  expect(readdirSync(at("out")).filter((name) => name.endsWith(".glb.import"))).toHaveLength(CELLS);
});

test("a cancelled export keeps what it has done", async () => {
  const { at, plan, stale } = await exportedTown();
  for (const id of WITH_STATUE) rmSync(at(`out/${id}.glb`));
  const stop = new AbortController();
  const controls = { signal: stop.signal, onProgress: ({ done }) => done === 1 && stop.abort() };
  await expect(runExport(await plan(), controls)).rejects.toThrow("aborted");
  expect(await stale()).toEqual(["c2"]);
});

test("no link leads an export into the project's own folders", async () => {
  const { at, plan } = await exportedTown();
  linkFolder(at("town/cells"), at("to-cells"));
  linkFolder(at("town"), at("to-town"));
  for (const out of ["to-cells", "to-town/recipes"]) {
    await expect(runExport(await plan({ out: at(out), cells: ["c4"] }), {})).rejects.toThrow("as its own");
  }
  expect(readdirSync(at("town/cells"))).toHaveLength(CELLS);
});

test("a live export is redone for a kit that has gone, and is not taken for a baked one", async () => {
  const { at, stale } = await exportedTown({ live: true });
  expect(await stale()).toEqual([]);
  rmSync(at("out/house.kit.json"));
  expect(await stale()).toEqual(["c10", "c11"]);
  expect(await stale({ options: {} })).toEqual(ALL);
});
