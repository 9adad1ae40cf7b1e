// Runs the built command line, which `npm test` builds first, and real git.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, test } from "vitest";
import { repository, rewrite } from "../../node/git/testing/repository.ts";
import packageJson from "../../package.json" with { type: "json" };
import { addBuildings } from "../../shared/edits/buildings.ts";
import { decodeText } from "../../shared/format/encoding.ts";
import { readProject } from "../../shared/format/readProject.ts";
import { planSave } from "../../shared/format/writeProject.ts";
import { roll } from "../../shared/geometry/hash.ts";
import { unmark } from "../../shared/merge/markers.ts";
import { mergeFile } from "../../shared/merge/mergeFile.ts";
import { joinedPair } from "../../shared/testing/joinedPair.ts";
import { writeProject } from "../../shared/testing/writeProject.ts";
import { newId } from "../../shared/util/ids.ts";

const BIN = fileURLToPath(new URL(`../../${packageJson.bin.spanwright}`, import.meta.url));
const TOWN = "my tówn";
let [scratch, cell] = ["", ""];

const runWith = (bin, ...args) => spawnSync(process.execPath, [bin, ...args], { cwd: scratch, encoding: "utf8" });
const run = (...args) => runWith(BIN, ...args);
const read = (path) => readFileSync(path, "utf8");
const replacing =
  (from, to, path = cell) =>
  () =>
    rewrite(path, (text) => text.replace(from, to));

function withFiveMore(text, seed) {
  const loaded = readProject([{ path: "cells/town.json", text }]);
  const added = [0, 1, 2, 3, 4].map((i) => ({
    id: newId("house", () => roll(seed, i)),
    recipe: "house",
    at: [20 * i, 0, 40],
    yaw: 0,
  }));
  return planSave(loaded, addBuildings("town", added)(loaded.project)).changes[0].text;
}
const addingFive = (seed) => () => rewrite(cell, (text) => withFiveMore(text, seed));

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "spanwright-"));
  writeProject(join(scratch, TOWN), joinedPair());
  cell = join(scratch, TOWN, "cells/town.json");
});

afterEach(() => rmSync(scratch, { recursive: true }));

test("once set up, git merges two people's additions, and marks only a true clash", () => {
  const repo = repository(scratch);
  const attributes = join(scratch, TOWN, ".gitattributes");
  writeFileSync(attributes, "*.glb binary");
  expect(run("setup-merge", TOWN)).toMatchObject({ status: 0, stdout: expect.stringContaining("commit") });
  expect(run("setup-merge", TOWN).stdout).not.toContain("commit");
  expect(read(attributes).split("\n")).toHaveLength(6);
  repo.commit();

  expect(repo.merge(addingFive(1), addingFive(2)).status).toBe(0);
  const ids = JSON.parse(read(cell)).buildings.map(({ id }) => id);
  expect(ids).toHaveLength(12);
  expect(ids).toEqual(ids.toSorted());

  const both = (mess, seed) => () =>
    [replacing('"mess": 1', `"mess": ${mess}`), addingFive(seed)].map((step) => step());
  const { status, stderr } = repo.merge(both(0.2, 3), both(0.4, 4));
  expect([status, stderr]).toEqual([1, expect.stringContaining("cells/town.json: error: mess: both sides changed it")]);
  expect(read(cell).match(/<{7}[^>]*>{7}/g)).toEqual([
    '<<<<<<< ours\n  "mess": 0.2,\n=======\n  "mess": 0.4,\n>>>>>>>',
  ]);
  expect(JSON.parse(unmark(read(cell)).ours).buildings).toHaveLength(22);
});

test("the driver works from any path, and git merges by lines once it has gone", () => {
  const repo = repository(scratch);
  const copy = join(scratch, ".git", "it's 100%A $HOME.mjs");
  copyFileSync(BIN, copy);
  expect(runWith(copy, "setup-merge", TOWN).status).toBe(0);
  repo.commit();
  expect(repo.merge(replacing('"mess": 1', '"mess": 0'), replacing('"seed": 7', '"seed": 8')).status).toBe(0);
  rmSync(copy);
  expect(repo.merge(replacing('"mess": 0', '"mess": 1'), replacing('"seed": 8', '"seed": 9')).status).toBe(1);
  expect(read(cell)).toContain(">>>>>>> theirs");
});

test.each(["merge", "diff3", "zdiff3"])("git's own markers in the %s style can be resolved", (style) => {
  const repo = repository(scratch);
  repo.commit();
  const base = read(cell);
  expect(repo.merge(addingFive(1), addingFive(2), `merge.conflictStyle=${style}`).status).toBe(1);
  const sides = unmark(read(cell));
  expect(sides.labels).toEqual({ ours: "HEAD", theirs: "harbour" });
  // Without a base, each addition is a question; the answer here is to keep it.
  for (const { clashes, textWith } of [mergeFile(sides), mergeFile({ ...sides, base })]) {
    expect(JSON.parse(textWith((index) => (clashes[index].ours ? "ours" : "theirs"))).buildings).toHaveLength(12);
  }
  expect(mergeFile({ ...sides, base }).clashes).toEqual([]);
});

test("five buildings from each of two people merge in 40 trials of 40", () => {
  const base = read(cell);
  for (let trial = 0; trial < 40; trial++) {
    const { clashes, textWith } = mergeFile({
      base,
      ours: withFiveMore(base, 2 * trial),
      theirs: withFiveMore(base, 2 * trial + 1),
    });
    expect(clashes).toEqual([]);
    expect(textWith(() => "ours")).toBe(withFiveMore(withFiveMore(base, 2 * trial), 2 * trial + 1));
  }
});

test("by itself it reads UTF-16 and keeps our line ends, and changes nothing if a side cannot be read", () => {
  const base = read(cell);
  const ours = Buffer.from(`\ufeff${base.replace('"mess": 1', '"mess": 0').replaceAll("\n", "\r\n")}`, "utf16le");
  for (const [name, content] of Object.entries({
    base,
    ours,
    theirs: base.replace('"seed": 7', '"seed": 8'),
    cut: base.slice(0, 200),
  }))
    writeFileSync(join(scratch, name), content);

  expect(run("merge", "base", "ours", "cut")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^cut:\d+:\d+: error: their side/),
  });
  expect(run("merge", "base", "ours", "gone")).toMatchObject({
    status: 1,
    stderr: "gone: cannot be read: it does not exist\n",
  });
  expect(run("merge", "base", "ours").status).toBe(2);
  expect(readFileSync(join(scratch, "ours")).equals(ours)).toBe(true);

  expect(run("merge", "base", "ours", "theirs")).toMatchObject({ status: 0, stderr: "" });
  const merged = Buffer.from(decodeText(ours).replace('"seed": 7', '"seed": 8'));
  expect(readFileSync(join(scratch, "ours")).equals(merged)).toBe(true);
});

test("a side that cannot be read as text is marked, so that the file does not pass for merged", () => {
  const repo = repository(scratch);
  run("setup-merge", TOWN);
  repo.commit();
  const inAnsi = read(cell).replace('"version": 1', '"version": 2, "x-by": "Zoë"');
  const { status, stderr } = repo.merge(replacing('"mess": 1', '"mess": 0'), () =>
    writeFileSync(cell, inAnsi, "latin1"),
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining("town.json (theirs): cannot be read: it is not UTF-8")]);
  const { ours, theirs } = unmark(readFileSync(cell, "latin1"));
  expect([JSON.parse(ours).mess, JSON.parse(theirs)["x-by"]]).toEqual([0, "Zoë"]);
});

test("outside a repository, setting up says why it cannot", () => {
  expect(run("setup-merge", TOWN)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot be set up for merging"),
  });
});
