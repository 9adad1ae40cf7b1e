import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { saveChanges } from "./saveChanges.ts";
import { temporaryBeside } from "./temporaryFiles.ts";
import { disk, failure } from "./testing/faultyDisk.ts";
import { writeInside } from "./writeFiles.ts";

vi.mock("node:fs/promises", async (original) => (await import("./testing/faultyDisk.ts")).faulty(await original()));
vi.mock("node:timers/promises", () => ({ setTimeout: async () => undefined }));

let folder = "";
const at = (name) => join(folder, name);
const read = (name) => readFileSync(at(name), "utf8");

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "spanwright-"));
  writeFileSync(at("a.json"), "old");
  disk.before = undefined;
});
afterEach(() => rmSync(folder, { recursive: true }));

function pretendToBeWindows() {
  const real = Object.getOwnPropertyDescriptor(process, "platform");
  Object.defineProperty(process, "platform", { value: "win32" });
  onTestFinished(() => Object.defineProperty(process, "platform", real));
}

test.each(["EPERM", "EACCES", "EBUSY"])(
  "on Windows a rename that meets %s is tried again, but not for ever",
  async (code) => {
    pretendToBeWindows();
    let refusals = 5;
    disk.before = ({ name }) => name === "rename" && refusals-- > 0 && Promise.reject(failure(code));
    await writeInside(folder, "a.json", "new");
    refusals = Infinity;
    await expect(writeInside(folder, "a.json", "newer")).rejects.toThrow("a.json: cannot be written");
    expect([readdirSync(folder), read("a.json")]).toEqual([["a.json"], "new"]);
  },
);

test("a file that git replaces while the rename is held up is not overwritten", async () => {
  disk.before = ({ name, to }) => {
    if (name !== "rename" || basename(to) !== "a.json") return;
    disk.before = undefined;
    writeFileSync(at("incoming"), "theirs");
    renameSync(at("incoming"), at("a.json"));
    throw failure("EBUSY");
  };
  await expect(saveChanges(folder, [{ path: "a.json", text: "mine" }])).rejects.toThrow("changed outside");
  expect(read("a.json")).toBe("theirs");
});

test("a disk with no hard links, owners, modes or flushing of folders can be saved to", async () => {
  disk.before = ({ name, path }) =>
    (["link", "chown", "chmod"].includes(name) || (name === "sync" && !path.endsWith(".tmp"))) &&
    Promise.reject(failure("EPERM"));
  await saveChanges(
    folder,
    ["a.json", "b.json"].map((path) => ({ path, text: "new" })),
  );
  expect([read("a.json"), read("b.json")]).toEqual(["new", "new"]);
});

test("a save flushes each folder once, and its recipes before its cell is put in place", async () => {
  const changes = ["recipes/a", "recipes/b", "recipes/c", "cells/a"].map((stem) => ({
    path: `${stem}.json`,
    text: "new",
  }));
  const steps = [];
  disk.before = ({ name, path, to }) => {
    if (name === "link") steps.push(basename(to));
    if (name === "sync" && /(recipes|cells)$/.test(path)) steps.push(basename(path));
  };
  await saveChanges(folder, changes);
  expect([steps, disk.placedUnflushed]).toEqual([["a.json", "b.json", "c.json", "recipes", "a.json", "cells"], []]);
});

test("writes of one file land in the order of the calls", async () => {
  let isFirst = true;
  disk.before = async () => {
    if (!isFirst) return;
    isFirst = false;
    await new Promise((done) => setTimeout(done, 50));
  };
  await Promise.all(["first", "second"].map((text) => writeInside(folder, "a.json", text)));
  expect(read("a.json")).toBe("second");
});

test("what a dead process left is cleared, and what a living one or another machine is writing is not", async () => {
  const living = basename(temporaryBeside(at("a.json")));
  const dead = living.replace(`-${process.pid}-`, `-${spawnSync(process.execPath, ["--version"]).pid}-`);
  const foreign = dead.replace(/-[0-9a-f]{8}-/, "-00000000-");
  for (const name of [living, dead, foreign, "notes.tmp"]) writeFileSync(at(name), "");
  await writeInside(folder, "a.json", "new");
  expect(readdirSync(folder).sort()).toEqual([living, foreign, "a.json", "notes.tmp"].sort());
});

test("nothing in the program writes a file by any other way", () => {
  const root = join(import.meta.dirname, "..");
  const sources = ["cli", "electron", "node"]
    .flatMap((top) => readdirSync(join(root, top), { recursive: true }).map((path) => join(top, path)))
    .filter((path) => path.endsWith(".ts") && !/\.test\.ts$|testing/.test(path));
  const WRITER = /import \{[^}]*\b(writeFile|appendFile|copyFile|cp|createWriteStream)(Sync)?\b[^}]*\} from "node:fs/;
  expect(sources.length).toBeGreaterThan(50);
  expect(sources.filter((path) => WRITER.test(readFileSync(join(root, path), "utf8")))).toEqual([]);
});
