import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LIMITS } from "../shared/format/limits.ts";

import { canLinkFiles, linkFolder } from "../shared/testing/links.ts";

import { saveChanges } from "./saveChanges.ts";

const disk = vi.hoisted(() => ({ writes: 0, fullAt: 0 }));

vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  const isFull = (path) => !path.includes("backups") && ++disk.writes === disk.fullAt;
  async function open(path, flags, mode) {
    if (flags === "wx" && isFull(path)) throw Object.assign(new Error(), { code: "ENOSPC" });
    return Object.assign(await real.open(path, flags, mode), { sync: async () => undefined });
  }
  return { ...real, open };
});

let [scratch, folder] = ["", ""];
const read = (path) => readFileSync(join(folder, path), "utf8");

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "spanwright-"));
  folder = join(scratch, "project");
  mkdirSync(join(folder, "cells"), { recursive: true });
  Object.assign(disk, { writes: 0, fullAt: 0 });
});

afterEach(() => rmSync(scratch, { recursive: true }));

test("600 cells saved twice, with the 300th write failing: the error names its cause, and the later save wins", async () => {
  const paths = [...Array(600).keys()].map((i) => `cells/${i}.json`);
  for (const path of paths) writeFileSync(join(folder, path), "old");
  disk.fullAt = 300;
  const first = saveChanges(
    folder,
    paths.map((path) => ({ path, text: "first" })),
  ).catch((error) => [error.message, paths.map(read)]);
  await new Promise((done) => setTimeout(done, 50));
  await saveChanges(
    folder,
    paths.map((path) => ({ path, text: "second" })),
  );
  const [message, afterFailure] = await first;
  expect(message).toBe(`${join(folder, "cells/299.json")}: cannot be written: the disk is full`);
  expect(afterFailure).toEqual(paths.map((_, i) => (i < 299 ? "first" : "old")));
  expect(new Set(paths.map(read))).toEqual(new Set(["second"]));
});

test("the five latest versions are kept, out of git's way, and so is a deleted file", async () => {
  for (let version = 0; version < 8; version++)
    await saveChanges(folder, [{ path: "cells/a.json", text: `v${version}` }]);
  await saveChanges(folder, [{ path: "cells/a.json" }]);
  const versions = ".spanwright/backups/cells/a.json";
  expect(readdirSync(join(folder, versions)).map((name) => read(`${versions}/${name}`))).toEqual([
    "v3",
    "v4",
    "v5",
    "v6",
    "v7",
  ]);
  expect([read(".spanwright/backups/.gitignore"), readdirSync(join(folder, "cells"))]).toEqual(["*\n", []]);
});

test("a file that changed outside stops the whole save", async () => {
  writeFileSync(join(folder, "cells/b.json"), "theirs");
  const changes = ["a", "b"].map((id) => ({ path: `cells/${id}.json`, text: "mine" }));
  await expect(saveChanges(folder, changes, new Map([["cells/b.json", "base"]]))).rejects.toThrow("changed outside");
  expect([readdirSync(join(folder, "cells")), read("cells/b.json")]).toEqual([["b.json"], "theirs"]);
});

test("a file in another encoding is not taken for a clash, and is saved as UTF-8", async () => {
  writeFileSync(join(folder, "cells/a.json"), Buffer.from("\ufeff{}", "utf16le"));
  await saveChanges(folder, [{ path: "cells/a.json", text: '{"é"}' }], new Map([["cells/a.json", "{}"]]));
  expect(readFileSync(join(folder, "cells/a.json")).toString("utf8")).toBe('{"é"}');
});

test.each([...(canLinkFiles() ? ["cells/a.json"] : []), "recipes", ".spanwright"])(
  "a link at %s cannot lead a write out of the project",
  async (link) => {
    const outside = join(scratch, "outside");
    mkdirSync(outside);
    writeFileSync(join(folder, "spanwright.json"), "old");
    if (link.endsWith(".json")) symlinkSync(join(outside, "a.json"), join(folder, link));
    else linkFolder(outside, join(folder, link));
    const changes = ["cells/a.json", "recipes/a.json", "spanwright.json"].map((path) => ({ path, text: "new" }));
    await expect(saveChanges(folder, changes)).rejects.toThrow(/leads outside|link to nothing/);
    expect(readdirSync(outside)).toEqual([]);
  },
);

test("a file too large to open again stops the whole save", async () => {
  const changes = [
    { path: "cells/a.json", text: "small" },
    { path: "cells/b.json", text: "é".repeat(LIMITS.fileBytes / 2 + 1) },
  ];
  await expect(saveChanges(folder, changes)).rejects.toThrow(/b\.json: cannot be written: it would be 32\.1 MB/);
  expect(readdirSync(join(folder, "cells"))).toEqual([]);
});
