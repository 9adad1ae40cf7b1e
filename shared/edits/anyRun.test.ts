import fc from "fast-check";
import { expect, it } from "vitest";
import { readProject } from "../format/readProject.ts";
import { planSave, printProject } from "../format/writeProject.ts";
import { record, redo, startHistory, undo } from "../history/history.ts";
import { joinedPair } from "../testing/joinedPair.ts";
import { EDIT_MAKERS, randomEdit } from "../testing/randomEdits.ts";

const KINDS = Object.keys(EDIT_MAKERS);
const step = fc.record({ kind: fc.constantFrom(...KINDS), seed: fc.nat(), saves: fc.boolean() });
const run = fc.array(step, { minLength: 1, maxLength: 40, size: "max" });
const SETTINGS = { seed: 20_240_611, numRuns: 100 };

/** As a person might leave a file: comments everywhere, keys of their own, trailing commas and Windows line ends. */
function byHand({ path, text }) {
  const edited = JSON.stringify(JSON.parse(text), null, "\t")
    .replace(/^(\t+)"id": .*,$/gm, '$& // an id\n$1"x-studio": { "ticket": 7 },')
    .replace(/^(\t+)([-\d.]+)$/gm, "$1/* last */ $2,")
    .replace("{", '// top comment\n{\n\t"ownKey": [1, 2],');
  return { path, text: edited.replaceAll("\n", "\r\n") };
}

function deepFreeze(value) {
  if (typeof value === "object" && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).map(deepFreeze);
  return value;
}

it("undoes any run of edits to the same document, and redoes it", () => {
  const effective = new Set();
  const holds = (steps) => {
    let history = startHistory(joinedPair());
    const versions = [JSON.stringify(history.present)];
    for (const { kind, seed } of steps) {
      const before = deepFreeze(history.present);
      history = record(history, kind, randomEdit(kind, seed));
      if (history.present === before) continue;
      effective.add(kind);
      versions.push(JSON.stringify(history.present));
    }
    for (const version of versions.toReversed()) {
      expect(JSON.stringify(history.present)).toBe(version);
      history = undo(history);
    }
    expect(history.present).toStrictEqual(joinedPair());
    for (const version of versions.slice(1)) {
      history = redo(history);
      expect(JSON.stringify(history.present)).toBe(version);
    }
  };
  fc.assert(fc.property(run, holds), SETTINGS);
  expect(KINDS.filter((kind) => !effective.has(kind))).toEqual([]);
});

it.each([
  ["the editor wrote", (file) => file],
  ["have comments and unknown keys", byHand],
])("saves and reopens any run of edits, and its undoing, in files that %s", (_, rewrite) => {
  const holds = (steps) => {
    const originals = printProject(joinedPair()).map(rewrite);
    const disk = new Map(originals.map(({ path, text }) => [path, text]));
    let loaded = readProject(originals);
    const first = loaded.project;
    const save = (project) => {
      const { changes, saved } = planSave(loaded, project);
      for (const { path, text } of changes) text === undefined ? disk.delete(path) : disk.set(path, text);
      loaded = saved;
      const reopened = readProject([...disk].map(([path, text]) => ({ path, text })));
      expect(reopened.problems.filter(({ keyPath }) => keyPath !== "ownKey")).toEqual([]);
      expect(reopened.project).toEqual(project);
    };
    const everRemoved = new Set();
    let project = first;
    for (const { kind, seed, saves } of steps) {
      project = randomEdit(kind, seed)(project);
      if (saves) save(project);
      for (const { path } of originals) if (!disk.has(path)) everRemoved.add(path);
    }
    save(project);
    const survivors = originals.filter(({ path }) => disk.has(path) && !everRemoved.has(path));
    expect(survivors.length).toBeGreaterThan(0);
    for (const { path, text } of survivors) {
      for (const kept of ["// top comment", '"ownKey": [1, 2]']) {
        expect(disk.get(path).includes(kept)).toBe(text.includes(kept));
      }
    }
    save(first);
  };
  fc.assert(fc.property(run, holds), SETTINGS);
});
