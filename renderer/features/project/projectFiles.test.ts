import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { disk, failure } from "../../../node/testing/faultyDisk.ts";
import { editCell } from "../../../shared/edits/edit.ts";
import { changeCell } from "../../../shared/edits/project.ts";
import { facingWalls } from "../../../shared/testing/build.ts";
import { linkFolder } from "../../../shared/testing/links.ts";
import { writeProject } from "../../../shared/testing/writeProject.ts";
import { currentProject, edit, isUnsaved, undo, useDocument } from "../../editor/state/document.ts";
import { keepDraftNow } from "./drafts.ts";
import { catchUp } from "./outsideChanges.ts";
import { giveOwnId } from "./ownId.ts";
import { save, saveAs } from "./projectFiles.ts";
import { filesUnder, windowlessEditor } from "./testing/windowless.ts";

const editor = windowlessEditor();
const { at } = editor;
const CELL = "town/cells/town.json";
const read = (path) => readFileSync(at(path), "utf8");
const change = (values) => edit("Change", changeCell("town", values));
const cell = () => currentProject().cells.find(({ id }) => id === "town");
const drafts = () => filesUnder(at("settings/drafts")).map(([, text]) => JSON.parse(text).changes[0].text);

function write(path, text) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), text);
}

beforeEach(async () => {
  await editor.reset();
  writeProject(at("town"), facingWalls(12, 10));
  await editor.open("town");
});

test("a read-only file is replaced only if the designer says so", async () => {
  chmodSync(at(CELL), 0o444);
  change({ seed: 2 });
  expect([await save(), isUnsaved(), JSON.parse(read(CELL)).seed]).toEqual([false, true, 1]);
  expect(editor.asked).toMatchObject([{ detail: expect.stringContaining("cells/town.json is read-only") }]);
  editor.answer = () => "Overwrite";
  expect([await save(), isUnsaved(), JSON.parse(read(CELL)).seed]).toEqual([true, false, 2]);
  expect(statSync(at(CELL)).mode & 0o200).not.toBe(0);
});

test("a cell that would not open again is not written", async () => {
  const before = read(CELL);
  change({ mess: 7 });
  expect([await save(), isUnsaved(), read(CELL)]).toEqual([false, true, before]);
  expect(editor.told()).toEqual([
    expect.stringMatching(/town\.json could not be opened again.*mess: must be at most 1/),
  ]);
});

test("a copied file is given its own id, and keeps the rest of its text", async () => {
  write(CELL, `// Ours.\n${read(CELL)}`);
  copyFileSync(at(CELL), at("town/cells/town - Copy.json"));
  await catchUp();
  await giveOwnId("cells/town - Copy.json");
  const [first, second] = currentProject().cells.map(({ id }) => id);
  expect([first, second]).toEqual(["town", expect.stringMatching(/^town-copy-/)]);
  expect(read("town/cells/town - Copy.json")).toBe(read(CELL).replace('"id": "town"', `"id": "${second}"`));
  expect([useDocument.getState().saved.problems, isUnsaved()]).toEqual([[], false]);
});

describe("Save as", () => {
  const setScene = (file) =>
    edit(
      "Import",
      editCell("town", (draft) => void Object.assign(draft, { source: { file, objects: [], recipes: [] } })),
    );

  test("takes a scene inside the project with its side files, and what links lead to", async () => {
    write("town/art/level.gltf", '{ "buffers": [{ "uri": "data/the%20level.bin" }] }');
    for (const path of ["town/art/data/the level.bin", "town/art/unused.psd", "town/kit/lamp.glb", "library/x.glb"])
      write(path, path);
    mkdirSync(at("town/models"));
    linkFolder(at("town/kit"), at("town/models/kit"));
    linkFolder(at("town/models"), at("town/models/again"));
    linkFolder(at("library"), at("town/models/library"));
    setScene("art/level.gltf");
    editor.choose("copy");
    await saveAs();
    const copied = filesUnder(at("copy")).map(([path]) => path);
    expect(copied.filter((path) => /^(art|models)/.test(path)).sort()).toEqual([
      "art/data/the level.bin",
      "art/level.gltf",
      "models/kit/lamp.glb",
    ]);
    expect(editor.told()).toEqual([expect.stringContaining("not copied: models/library.")]);
  });

  test("finds a scene outside the project from the new folder", async () => {
    setScene("../level.glb");
    editor.choose("deeper/copy");
    await saveAs();
    expect(JSON.parse(read("deeper/copy/cells/town.json")).source.file).toBe("../../level.glb");
  });

  test("replaces no model that is already in the folder", async () => {
    write("town/models/a.glb", "ours");
    write("copy/models/a.glb", "theirs");
    editor.choose("copy");
    await saveAs();
    expect([read("copy/models/a.glb"), editor.told()]).toEqual(["theirs", [expect.stringContaining("another file")]]);
  });
});

describe("after a crash", () => {
  beforeEach(async () => {
    change({ seed: 42, name: "Recovered" });
    await keepDraftNow();
    await editor.crash();
    editor.answer = () => "Recover";
  });

  test("an edit that is made at any moment of the recovery is kept, and so are the recovered ones", async () => {
    const left = filesUnder(at("settings/drafts"));
    for (let ticks = 0; ticks < 40; ticks++) {
      await editor.crash();
      for (const name of readdirSync(at("settings/drafts"))) renameSync(at(`settings/drafts/${name}`), at("spent"));
      for (const [name, text] of left) write(`settings/drafts/${name}`, text);
      let edited: Promise<void> | undefined;
      editor.answer = () => {
        edited = Array.from({ length: ticks })
          .reduce((tick) => tick.then(), Promise.resolve())
          .then(() => change({ mess: 0.25 }));
        return "Recover";
      };
      await editor.open("town");
      await edited;
      expect(cell()).toMatchObject({ seed: 42, mess: 0.25 });
    }
  });

  test("a newer edit to the same key wins, and the recovered file goes to the backups", async () => {
    editor.answer = () => change({ seed: 7 }) ?? "Recover";
    await editor.open("town");
    expect(cell()).toMatchObject({ seed: 7, name: "Recovered" });
    expect(filesUnder(at("town/.spanwright/backups/cells"))).toEqual([
      [expect.stringMatching(/clash\.bak$/), expect.stringContaining('"seed": 42')],
    ]);
    expect(editor.told()).toEqual([expect.stringContaining("Some edits were not recovered")]);
  });

  test("the old draft stays until a new one is on disk", async () => {
    disk.before = ({ name, path }) => name === "write" && path.includes("drafts") && Promise.reject(failure("ENOSPC"));
    await editor.open("town");
    expect([cell().seed, drafts()]).toEqual([42, [expect.stringContaining('"seed": 42')]]);
    disk.before = undefined;
    change({ seed: 43 });
    await keepDraftNow();
    expect([drafts(), editor.told()]).toEqual([[expect.stringContaining('"seed": 43')], []]);
  });

  test("what changed on disk since is merged in, and Undo goes back to it", async () => {
    write(CELL, read(CELL).replace(/"mess": [\d.]+/, '"mess": 0.125'));
    await editor.open("town");
    expect(cell()).toMatchObject({ seed: 42, mess: 0.125 });
    undo();
    expect([cell().seed, isUnsaved()]).toEqual([1, false]);
  });

  test.each([
    ["moved", () => renameSync(at("town"), at("elsewhere"))],
    ["opened through a link", () => linkFolder(at("town"), at("elsewhere"))],
  ])("a project that is %s is offered its edits", async (_, move) => {
    move();
    await editor.open("elsewhere");
    expect(cell().seed).toBe(42);
  });

  test("a running process holds them only if the machine has not restarted since", async () => {
    const [[name, text]] = filesUnder(at("settings/drafts"));
    for (const [time, offers] of [
      [Date.now(), 0],
      [Date.UTC(2001, 0), 1],
    ]) {
      await editor.crash();
      write(`settings/drafts/${name}`, JSON.stringify({ ...JSON.parse(text), pid: process.ppid, time }));
      await editor.open("town");
      expect(editor.asked).toHaveLength(offers);
    }
  });

  test("neither a second checkout nor another project is offered them", async () => {
    writeProject(at("twin"), facingWalls(12, 10));
    writeProject(at("other"), { ...facingWalls(20, 10), name: "Other" });
    await editor.open("twin");
    renameSync(at("town"), at("elsewhere"));
    await editor.open("other");
    expect(editor.asked).toEqual([]);
  });

  test("edits to a cell with conflict markers wait until it is mended, even over another crash", async () => {
    const clean = read(CELL);
    write(CELL, `<<<<<<< HEAD\n${clean}`);
    await editor.open("town");
    await save();
    expect(readdirSync(at("town/cells"))).toEqual(["town.json"]);
    expect(editor.told()).toContainEqual(expect.stringContaining("are waiting: cells/town.json"));

    await editor.crash();
    editor.answer = () => "Recover";
    await editor.open("town");
    write(CELL, clean.replace(/"mess": [\d.]+/, '"mess": 0.125'));
    await catchUp();
    await expect.poll(drafts).toEqual([expect.stringContaining("0.125")]);
    await save();
    expect(JSON.parse(read(CELL))).toMatchObject({ seed: 42, mess: 0.125 });
    expect(readdirSync(at("town/cells"))).toEqual(["town.json"]);
  });
});
