import fc from "fast-check";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { patchText } from "./patchText.ts";
import { printJson } from "./printJson.ts";
import { readProject } from "./readProject.ts";
import { planSave } from "./writeProject.ts";

const read = (text) => {
  const errors = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  return value;
};

function patched(text, change) {
  const after = read(text);
  change(after);
  return patchText(text, read(text), after);
}

const TEXT = `// The town.
{
  "mess":0.50, // keep it low
  "buildings": [
    // The first, with a comma.
    { "id": "a", "at": [1, 2.0, 3] }, // bakery
    /* the second */
    { "id": "c", "at": [4, 5, 6] } // smithy
  ],
  "wires": []
}
`;

test("a changed value changes nothing else", () => {
  expect(patched(TEXT, (cell) => cell.buildings[0].at.splice(2, 1, 9))).toBe(TEXT.replace("2.0, 3]", "2.0, 9]"));
});

test("a removed entry takes its own comments, and leaves its neighbour's", () => {
  expect(patched(TEXT, (cell) => cell.buildings.pop())).toBe(TEXT.replace(/, \/\/ bakery[\s\S]*smithy/, " // bakery"));
});

test("a new entry gets a line of its own, in the file's line endings", () => {
  const crlf = TEXT.replaceAll("\n", "\r\n");
  expect(patched(crlf, (cell) => cell.buildings.splice(1, 0, { id: "b" }))).toBe(
    crlf.replace("// bakery", '// bakery\r\n    { "id": "b" },'),
  );
  expect(patched(TEXT, (cell) => cell.buildings.push({ id: "d" }))).toBe(
    TEXT.replace("} // smithy", '}, // smithy\n    { "id": "d" }'),
  );
  expect(patched(TEXT, (cell) => cell.wires.push({ id: "w" }))).toBe(TEXT.replace("[]", '[\n    { "id": "w" }\n  ]'));
});

test("any change reads back, however the file was laid out", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.nat(3),
      fc.constantFrom("//", "a,b", '"', true),
      fc.array(tie("value"), { maxLength: 3 }),
      tie("record"),
      tie("entries"),
    ),
    record: fc.dictionary(fc.constantFrom("x", "y", "z"), tie("value"), { noNullPrototype: true }),
    entries: fc.uniqueArray(
      fc.record({ id: fc.constantFrom("a", "b", "c"), x: tie("value") }, { noNullPrototype: true }),
      { selector: ({ id }) => id },
    ),
  }));
  const layouts = [
    (text) => text,
    (text) => JSON.stringify(JSON.parse(text)),
    (text) => JSON.stringify(JSON.parse(text), null, "\t").replaceAll("\n", " // a, b\n"),
    (text) => JSON.stringify(JSON.parse(text), null, 1).replace(/([^[{,])\n/g, "$1 /* , */,\n"),
  ];
  const document = fc.record({ x: value, y: value }, { noNullPrototype: true });
  fc.assert(
    fc.property(document, document, fc.constantFrom(...layouts), (before, after, layOut) => {
      expect(read(patchText(layOut(printJson(before)), before, after))).toEqual(after);
    }),
    { seed: 6, numRuns: 3000 },
  );
});

describe("planning a save", () => {
  const manifest = { path: "spanwright.json", text: '{ "version": 1, "name": "T" }' };
  const cell = {
    path: "cells/Old name.json",
    text: '{ "version": 1, "id": "town", "by": "me", "style": "house", "mess": "1", "seed": 1, "buildings": [] }',
  };
  const loaded = readProject([
    manifest,
    cell,
    { path: "cells/Other.json", text: "{" },
    { path: "wiring.json", text: "<<<" },
  ]);
  const [town] = loaded.project.cells;
  const plan = (values) => planSave(loaded, { ...loaded.project, ...values });

  test("writes only what changed, and keeps unknown keys and unwritten defaults", () => {
    expect(plan({}).changes).toEqual([]);
    expect(plan({ cells: [{ ...town, seed: 2 }] }).changes).toEqual([
      { ...cell, text: cell.text.replace('"seed": 1', '"seed": 2') },
    ]);
    expect(plan({ cells: [] }).changes).toEqual([{ path: cell.path }]);
  });

  test("never overwrites a broken file", () => {
    expect(plan({ cells: [town, { ...town, id: "other" }] }).changes.map(({ path }) => path)).toEqual([
      "cells/other-2.json",
    ]);
    expect(plan({ styles: [{ id: "new" }] })).toMatchObject({ changes: [], refused: ["wiring.json"] });
  });
});
