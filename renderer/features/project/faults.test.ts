import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate as aMoment } from "node:timers/promises";
import { expect, test } from "vitest";
import { disk, failure } from "../../../node/testing/faultyDisk.ts";
import { addCell, changeCell, removeCell, renameProject } from "../../../shared/edits/project.ts";
import { readProjectFile } from "../../../shared/format/readProject.ts";
import { printProject } from "../../../shared/format/writeProject.ts";
import { roll } from "../../../shared/geometry/hash.ts";
import { chooseExportFolder } from "../../../shared/ipc/export.ts";
import { facingWalls } from "../../../shared/testing/build.ts";
import { call } from "../../editor/state/bridge.ts";
import { currentProject, edit, isUnsaved } from "../../editor/state/document.ts";
import { exportNow } from "../export/exporting.ts";
import { keepDraftNow } from "./drafts.ts";
import { save, saveAs } from "./projectFiles.ts";
import { filesUnder, windowlessEditor } from "./testing/windowless.ts";

const SEED = 1;
const CODES = ["ENOSPC", "EIO", "EDQUOT", "EMFILE", "EROFS"];
const editor = windowlessEditor(["town"]);

const small = facingWalls(12, 10);
const [town] = small.cells;
const withCells = (...ids) => printProject({ ...small, cells: [town, ...ids.map((id) => ({ ...town, id }))] });
const printed = (files) => files.map(({ path, text }) => [`town/${path}`, text]);
const SMALL = [...printed(withCells("old")), ["town/models/lamp/lamp.glb", "a model"]];
/** A project of fewer cells has no export cache. */
const LARGE = printed(withCells(..."abcdefgh"));

function lay(files) {
  for (const [path, content] of files) {
    mkdirSync(dirname(editor.at(path)), { recursive: true });
    writeFileSync(editor.at(path), content, "latin1");
  }
}

function makeEdits() {
  edit("Change", changeCell("town", { seed: 2 + Math.floor(roll(SEED, 0) * 1000), mess: 0.5 }));
  edit("Add", addCell({ ...town, id: "new" }));
  edit("Delete", removeCell("old"));
}

async function openEdited(files) {
  lay(files);
  await editor.open("town");
  makeEdits();
}

let crashed: unknown;
let exported: unknown;

/** What each step begins from, and the step. Done again without a fault, each must come to its right end. */
const STEPS = {
  "a draft": { prepare: () => openEdited(SMALL), run: keepDraftNow },
  "a save": { prepare: () => openEdited(SMALL), run: save },
  "a save as": {
    prepare: () => openEdited(SMALL).then(() => editor.choose("copy")),
    run: saveAs,
    isRepeatable: false,
  },
  "an export": {
    async prepare() {
      lay(exported ?? LARGE);
      await editor.open("town");
      if (!exported) {
        editor.choose("game");
        await call(chooseExportFolder);
        await exportNow();
        exported = filesUnder(editor.root);
      }
      makeEdits();
    },
    run: exportNow,
  },
  "a recovery": {
    async prepare() {
      if (!crashed) {
        await openEdited(SMALL);
        await keepDraftNow();
        await editor.crash();
        crashed = filesUnder(editor.root);
      }
      lay(crashed);
    },
    run: () => editor.open("town"),
    isRepeatable: false,
  },
};

const isTemporary = (path) => path.endsWith(".tmp");

/** The disk, less what differs from run to run: the names of backups and drafts, and times. A cut JSON file throws. */
function contents() {
  const files = filesUnder(editor.root).filter(([path]) => !isTemporary(path));
  const plain = files.flatMap(([path, content]) => {
    if (path.endsWith(".bak")) return `${dirname(path)}: ${content}`;
    if (path.startsWith("settings/drafts/")) return JSON.parse(content).changes.map(JSON.stringify);
    if (path.endsWith("recent.json")) return `recent: ${JSON.parse(content).map(({ folder }) => folder)}`;
    if (/cache\/.*json$/.test(path)) return `the cache: ${JSON.parse(content).map(({ cell }) => cell)}`;
    return `${path}: ${content}`;
  });
  return new Set(plain);
}

async function runWith(step, before) {
  await editor.reset();
  await step.prepare();
  editor.answer = ({ answers }) => answers.at(-1);
  const old = contents();
  disk.unflushed.clear();
  disk.before = before;
  await step.run();
  disk.before = undefined;
  return old;
}

/** Each gives what happens at a call, counted from the one that it begins at. */
const FAULTS = {
  fails: (since, _, luck) => since === 0 && Promise.reject(failure(CODES[Math.floor(luck * CODES.length)])),
  "fails, and so does all that follows": () => Promise.reject(failure("EIO")),
  "is cut, and the disk is then full": (since, { name, length }, luck) =>
    since === 0 ? Math.floor(length * luck) : name === "write" && Promise.reject(failure("ENOSPC")),
  "is cut once": (since, { length }, luck) => since === 0 && Math.ceil(length * luck),
  "is held up by another program": (since) => since === 0 && Promise.reject(failure("EBUSY")),
  "is slow": (since) => since === 0 && aMoment().then(aMoment),
};

/** Every call fails. Those that change the disk also go wrong in the ways that are particular to them. */
function faultsOf({ name }) {
  const more = { write: /follows|cut|slow/, rename: /follows|held|slow/, link: /follows|slow/, sync: /slow/ }[name];
  return Object.keys(FAULTS).filter((fault) => fault === "fails" || more?.test(fault));
}

let injected = 0;

function from(index, fault) {
  let count = 0;
  return (call) => {
    const since = count++ - index;
    if (since === 0) injected++;
    return since >= 0 && fault(since, call, roll(SEED, index));
  };
}

async function callsOf(step) {
  const calls = [];
  // The first write in a folder also looks for leftovers.
  await runWith(step, undefined);
  await runWith(step, (call) => void calls.push(call));
  expect(editor.told()).toEqual([]);
  return calls;
}

test.each(Object.entries(STEPS))(
  "whichever call of %s goes wrong, each file is whole and the user is told",
  async (_, step) => {
    const calls = await callsOf(step);
    const right = contents();
    const document = currentProject();
    for (const [index, call] of calls.entries()) {
      for (const fault of faultsOf(call)) {
        const where = `call ${index}, ${call.name} of ${call.path}, ${fault}`;
        const old = await runWith(step, from(index, FAULTS[fault]));
        const found = contents();
        const [wasTold, missing] = [editor.told().length > 0, [...right].filter((file) => !found.has(file))];
        // Save as first copies the files as they were.
        const strange = [...found].filter(
          (file) => !old.has(file.replace(/^copy/, "town")) && !right.has(file) && !/^the cache/.test(file),
        );
        expect(strange, `${where}: neither old nor new`).toEqual([]);
        expect(
          [...old].filter((file) => right.has(file) && !found.has(file)),
          `${where}: lost`,
        ).toEqual([]);
        expect(disk.placedUnflushed, where).toEqual([]);
        if (/slow|once|held/.test(fault)) expect(editor.told(), where).toEqual([]);
        if (!wasTold) expect([missing, [...disk.unflushed], currentProject()], where).toEqual([[], [], document]);
        if (step.run === save && missing.length > 0) expect(isUnsaved(), where).toBe(true);
        if (!/follows/.test(fault) && !["rm", "unlink"].includes(call.name)) {
          expect(
            filesUnder(editor.root).filter(([path]) => isTemporary(path)),
            where,
          ).toEqual([]);
        }
        if (!wasTold || step.isRepeatable === false) continue;
        await step.run();
        const mended = contents();
        expect(
          [...right].filter((file) => !mended.has(file)),
          `${where}: tried again`,
        ).toEqual([]);
      }
    }
  },
  600_000,
);

test("whichever call of a save waits while someone else works, that work is not lost", async () => {
  const step = STEPS["a save"];
  const theirs = ["town", "old", "new"].map((id, index) => {
    const cell = { ...town, id, seed: 70_000 + index };
    return { path: editor.at(`town/cells/${id}.json`), text: JSON.stringify(cell) };
  });
  for (const [index, call] of (await callsOf(step)).entries()) {
    const where = `call ${index}, ${call.name} of ${call.path}`;
    async function meanwhile(since) {
      if (since > 0) return;
      await aMoment();
      for (const { path, text } of theirs) writeFileSync(path, text);
      edit("Rename", renameProject("Meanwhile"));
    }
    await runWith(step, from(index, meanwhile));
    const found = filesUnder(editor.root).map(([, content]) => content);
    expect(found, where).toEqual(expect.arrayContaining(theirs.map(({ text }) => text)));
    expect(currentProject().name, where).toBe("Meanwhile");
    const manifest = readFileSync(editor.at("town/spanwright.json"), "utf8");
    expect(isUnsaved() || readProjectFile({ path: "spanwright.json", text: manifest }).value.name === "Meanwhile").toBe(
      true,
    );
  }
}, 600_000);

test("those were at least 1,000 faults", () => {
  expect(injected).toBeGreaterThanOrEqual(1000);
});
