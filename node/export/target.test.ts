import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { exportTarget } from "./target.ts";

const modelBy = (generator) => `glTF{"asset":{"generator":"${generator}"}}`;
let [scratch, out] = ["", ""];

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "spanwright-"));
  out = join(scratch, "levels");
  mkdirSync(out);
});
afterEach(() => rmSync(scratch, { recursive: true }));

async function exportOver(there, scene, names = ["town.glb", "town.cell.json"]) {
  for (const [name, text] of Object.entries(there)) writeFileSync(join(out, name), text);
  const target = await exportTarget({ folder: join(scratch, "project"), out });
  return target.write({ id: "town", contents: new Map(names.map((name) => [name, Buffer.from("new")])) }, scene);
}
const contents = () =>
  Object.fromEntries(readdirSync(out).map((name) => [name, readFileSync(join(out, name), "utf8")]));

test.each([
  [
    "the cell's own scene",
    { "town.glb": modelBy("Blender"), "town.cell.json": "{}" },
    "../levels/town.glb",
    "imported from",
  ],
  ["another model of its name", { "town.glb": modelBy("Blender"), "project.godot": "" }, undefined, "did not export"],
])("an export does not replace %s, and writes nothing", async (_, there, scene, cause) => {
  expect(await exportOver(there, scene)).toMatch(new RegExp(`town\\.glb: not replaced.*${cause}`));
  expect(contents()).toEqual(there);
});

test.each([
  ["an earlier export without its JSON", { "town.glb": modelBy("Spanwright (plain)") }],
  ["an export that was optimized", { "town.glb": modelBy("gltfpack"), "town.cell.json": "{}" }],
  ["a pointer of Git LFS", { "town.glb": "version 1" }],
])("an export replaces %s", async (_, there) => {
  expect(await exportOver(there, "../art/town.glb")).toBeUndefined();
  expect(contents()).toEqual({ "town.glb": "new", "town.cell.json": "new" });
});

test("a live cell may lie beside its scene", async () => {
  const there = { "town.glb": modelBy("Blender") };
  expect(await exportOver(there, "../levels/town.glb", ["town.live.json"])).toBeUndefined();
  expect(contents()).toEqual({ ...there, "town.live.json": "new" });
});
