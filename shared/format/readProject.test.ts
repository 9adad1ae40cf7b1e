import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkProject } from "../problems/checkProject.ts";
import { builtOf, cableIds } from "../testing/build.ts";
import { memoize } from "../util/memo.ts";
import { decodeText } from "./encoding.ts";
import { formatProblem } from "./problem.ts";
import { readProject, readProjectFile } from "./readProject.ts";

const FIXTURE = new URL("fixtures/version-1/", import.meta.url);
const files = readdirSync(FIXTURE, { recursive: true })
  .filter((path) => path.endsWith(".json"))
  .map((path) => ({ path: path.replaceAll("\\", "/"), text: readFileSync(new URL(path, FIXTURE), "utf8") }));
const CELL = "cells/town.json";

function changed(path, change) {
  return files.map((file) => {
    if (file.path !== path) return file;
    const text = change(file.text);
    expect(text).not.toBe(file.text);
    return { path, text };
  });
}

const messages = (list) => checkProject(readProject(list)).map(formatProblem);
const replacing = (from, to, path = CELL) => changed(path, (text) => text.replace(from, to));

test("a project of format 1 opens whole", () => {
  const { project } = readProject(files);
  expect(messages(files)).toEqual([]);
  expect(project.cells[0]).toMatchObject({
    name: "Old Town",
    state: "slack",
    wires: [{ id: "bell", steps: 32 }],
    cables: [{ sag: 0.05 }],
  });
  const built = builtOf(project);
  expect(built.layout.fixings.filter(({ owner }) => !owner.automatic).map(({ id }) => id)).toEqual([
    "bakery/walls/eave",
    "bakery/walls/eave#1",
    "bakery/walls/eave#2",
    "smithy/walls/eave",
    "smithy/walls/eave#2",
    "smithy/walls/eave#3",
    "smithy/walls/hook",
  ]);
  expect(cableIds(built)).toEqual([
    "020742ed6659fd80",
    "1a00526928566339",
    "2d55b699545bc83c",
    "31e7a619986a93b6",
    "33f7081014acd851",
    "3d50fdd1775c7c8c",
    "5169560a4960c031",
    "65cc0139d1553d60",
    "6602f3b0a371670e",
    "80bc6ea55863658a",
    "91064664c975661b",
    "9e57adc506acc2a5",
    "b9db7f5ca75c4317",
    "f021670828ed28a7",
  ]);
});

describe("a file as people really save it reads like a clean one", () => {
  const clean = readProject(files).project;
  const sameCables = (list) => expect(cableIds(builtOf(readProject(list).project))).toEqual(cableIds(builtOf(clean)));

  test.each([
    ["CRLF", /\n/g, "\r\n"],
    ["comments", '"mess"', '/* how much */ // wiring\n "mess"'],
    ["trailing commas", /\]\s*\}\s*$/, "],}"],
    ["numbers in quotes", '"mess": 0.8', '"mess": "0.8"'],
    ["a coordinate in quotes", "[0, 0, -10.5]", '["0", 0, " -10.5"]'],
    ["another letter case in a word", '"service"', '"SERVICE"'],
    ["null for an optional key", '"mess"', '"zones": null, "mess"'],
    ["keys for other tools", '"mess"', '"$schema": "x", "x-author": { "__proto__": 1 }, "mess"'],
  ])("%s", (_, from, to) => {
    expect(readProject(replacing(from, to)).project).toEqual(clean);
    expect(messages(replacing(from, to))).toEqual([]);
  });

  test("another letter case in a style's name", () => {
    expect(messages(replacing('"style": "tarred"', '"style": "Tarred"'))).toEqual([]);
    sameCables(replacing('"style": "tarred"', '"style": "Tarred"'));
  });

  test.each([1, 2])("UTF-8, and UTF-16 with its mark, in version %i", (version) => {
    const text = `{ "version": ${version}, "name": "Bäckerei 🥨" }`;
    const wide = () => Buffer.from(`\ufeff${text}`, "utf16le");
    for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), wide(), wide().swap16()])
      expect(decodeText(bytes)).toBe(text);
  });

  test.each(["utf16le", "latin1"])("only version 1 is guessed to be %s", (encoding) => {
    const text = (version) => `// café\n{ "version": ${version} }`;
    expect(decodeText(Buffer.from(text(1), encoding))).toBe(text(1));
    expect(() => decodeText(Buffer.from(text(2), encoding))).toThrow("save it as UTF-8");
  });

  test("UTF-16 without its mark, and Windows-1252", () => {
    expect(decodeText(Buffer.from('{"é"}', "utf16le"))).toBe('{"é"}');
    expect(decodeText(Buffer.from('{"é"}', "latin1"))).toBe('{"é"}');
  });
});

describe("what is wrong gets the file, the place and the cause", () => {
  test.each([
    ['"mess": 0.8,', '"mess": 0.8', "7:3: error: expected a comma before this"],
    ['"mess": 0.8', '"mess": 1.5', "6:11: error: mess: must be at most 1, but is 1.5"],
    ['"mess": 0.8', '"mess": 1e999', "6:11: error: mess: a number must be finite"],
    ['"mess": 0.8', '"mess": NaN', "6:11: error: a number must be finite"],
    ['"mess": 0.8', '"mess": "0,8"', '6:11: error: mess: expected a number, but found "0,8"'],
    ['"mess": 0.8', '"mess": 0.8, "mess": 1', '6:16: error: the key "mess" appears twice'],
    [
      '"mess": 0.8,',
      '<<<<<<< HEAD\n"mess": 1,\n=======\n"mess": 0,\n>>>>>>> theirs',
      "6:3: error: merge-conflict markers: finish the merge in this file",
    ],
    [
      '"version": 1',
      '"version": 3',
      "2:14: error: version: this file is version 3, from a newer Spanwright; this one reads up to 2",
    ],
    ['"id": "smithy"', '"id": "bakery"', '12:13: error: buildings[1].id: duplicate id "bakery"'],
    ['"id": "smithy"', '"id": "a/b"', '12:13: error: buildings[1].id: an id cannot contain "/", but found "a/b"'],
    [
      '"recipe": "low", "at": [0, 0, -10.5]',
      '"recipe": "low", "at": [0, 0]',
      "10:46: error: buildings[0].at: has 2 entries, but needs 3",
    ],
    [
      '"style": "tarred"',
      '"style": "steampnuk"',
      '5:12: error: style: there is no style "steampnuk"; did you mean "steampunk"?',
    ],
    [
      '"yaw": 180',
      '"yaw": 180, "nmae": "x"',
      '15:27: warning: buildings[1].nmae: unknown key "nmae" is ignored; did you mean "name"?',
    ],
    ['"mess"', '"pick": 2, "mess"', '6:11: warning: pick: unknown key "pick" is ignored'],
    ['"bakery/walls/eave" }', '"bakery/walls/eave", "toString": 1 }', 'points[1].toString: unknown key "toString"'],
    ['"steps": 32', '"steps": 0', "error: wires[0].steps: must be at least 1, but is 0"],
    [
      '{ "fixing": "bakery/walls/eave" }',
      '{ "fixing": "bakery" }',
      'error: wires[0].points[1].fixing: expected a full id, "building/part/fixing", but found "bakery"',
    ],
    ['"kind": "service"', '"kind": "servce"', 'but found "servce"; did you mean "service"?'],
    ['"id": "town"', '"id": "a:b"', 'cannot name the exported files: Windows does not allow ":" in a file\'s name'],
    [
      '"recipe": "low"',
      '"recipe": "lwo"',
      '10:33: error: buildings["bakery"].recipe: there is no recipe "lwo"; did you mean "low"?',
    ],
  ])("%s as %s", (from, to, expected) => {
    const [first] = messages(replacing(from, to));
    expect(first.startsWith(`${CELL}:`)).toBe(true);
    expect(first).toContain(expected);
  });

  test("a misspelt key that is needed", () => {
    expect(messages(replacing('"mess"', '"mses"'))).toEqual([
      `${CELL}:1:1: error: mess: is missing`,
      expect.stringContaining('did you mean "mess"?'),
    ]);
  });

  test("an empty file, one cut short and one nested too deep", () => {
    expect(messages(changed(CELL, () => ""))).toEqual([`${CELL}:1:1: error: the file is empty`]);
    expect(messages(changed(CELL, (text) => text.slice(0, -3)))[0]).toContain("ends too soon");
    expect(messages(changed(CELL, () => "[".repeat(1e6)))[0]).toContain("over the limit of 64 deep");
  });

  test("two files with one id", () => {
    const twin = { ...files.find(({ path }) => path === CELL), path: "cells/twin.json" };
    expect(messages([...files, twin])).toEqual([`cells/twin.json:3:9: error: id: duplicate id: ${CELL} has it too`]);
  });

  test("one broken file does not stop the others", () => {
    const { project, broken } = readProject(changed("recipes/low.json", () => "{"));
    expect([broken, project.cells.length]).toEqual([["recipes/low.json"], 2]);
  });
});

test("no damage to a file makes reading or checking throw", () => {
  const pieces = fc.constantFrom(
    "",
    "{",
    "}",
    "[",
    "]",
    ",",
    ":",
    '"',
    "/*",
    "null",
    "-",
    "0",
    "1e308",
    "-1e-320",
    "999999",
    '"x"',
    "[]",
    "{}",
    "\\",
    "\0",
  );
  // Only the damaged file needs parsing again.
  const readOnce = memoize(readProjectFile);
  const tokens = files.map(({ text }) => text.match(/"[^"]*"|[\w.-]+|\s+|./g));
  fc.assert(
    fc.property(
      fc.nat(files.length - 1),
      fc.array(fc.tuple(fc.nat(), pieces), { minLength: 1, maxLength: 2 }),
      (index, cuts) => {
        const damaged = [...tokens[index]];
        for (const [at, piece] of cuts) damaged[at % damaged.length] = piece;
        const problems = checkProject(
          readProject(files.with(index, { ...files[index], text: damaged.join("") }), [], readOnce),
        );
        for (const problem of problems)
          expect(formatProblem(problem)).toMatch(/^[\w/]+\.json:\d+:\d+: (error|warning): \S/);
      },
    ),
    { seed: 5, numRuns: 3000 },
  );
});
