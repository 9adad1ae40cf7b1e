import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { keyPathOf } from "./describeClash.ts";
import { markDifferences, unmark } from "./markers.ts";
import { mergeFile } from "./mergeFile.ts";

const BASE = `// The high street.
{
  "version": 1,
  "id": "town",
  "style": "steampunk",
  "mess": 0.8, // as agreed
  "seed": 7,
  "buildings": [
    // North side.
    { "id": "bakery", "recipe": "low", "at": [0, 0, -10], "parameters": { "width": 6 } },
    { "id": "inn", "recipe": "low", "at": [0, 0, 10] }
  ],
  "winches": [{ "id": "crane", "at": [0, 12, 0], "length": 5 }],
  "frozen": ["inn"]
}
`;
const INN = ',\n    { "id": "inn", "recipe": "low", "at": [0, 0, 10] }';

const changed = (...pairs) =>
  pairs.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replace(from, to);
  }, BASE);
const adding = (key) => ['"seed": 7,', `"seed": 7,\n  ${key},`];
const merge = (ours, theirs) => mergeFile({ base: BASE, ours: changed(ours), theirs: changed(theirs) });
const clean = (merged) => {
  expect(merged.clashes).toEqual([]);
  return merged.textWith(() => "ours");
};

describe("merges, either way round, and changes no other letter:", () => {
  test.each([
    ["two keys of one building", ["[0, 0, 10]", "[4, 0, 10]"], ['"inn", "recipe": "low"', '"inn", "recipe": "tall"']],
    ["a deletion and an edit beside it", [INN, ""], ["-10]", "-12]"]],
    ["a value and its comment", ["0.8", "0.5"], ["as agreed", "for now"]],
    ["the first comment and a value", ["The high street.", "Ours.\n// Two lines."], ['"seed": 7', '"seed": 8']],
    ["an unknown key and a known one", adding('"x-ticket": { "n": 1 }'), ["0.8", "1"]],
  ])("%s", (_, ours, theirs) => {
    expect(clean(merge(ours, theirs))).toBe(changed(ours, theirs));
    expect(clean(merge(theirs, ours))).toBe(changed(ours, theirs));
  });

  const building = (id) => `,\n    { "id": "${id}", "recipe": "low", "at": [0, 0, 0] }`;
  const zone = (id) => `{ "id": "${id}", "points": [[0, 0], [1, 0], [1, 1]] }`;
  test.each([
    ["additions at one place", INN, INN + building("z"), INN + building("k"), INN + building("k") + building("z")],
    ["members of a set", '["inn"]', '["bakery", "inn"]', '["inn", "mill"]', '["bakery", "inn", "mill"]'],
    [
      "a set emptied and added to",
      ',\n  "frozen": ["inn"]',
      "",
      ',\n  "frozen": ["inn", "mill"]',
      ',\n  "frozen": ["mill"]',
    ],
    [
      "the last override and a new one",
      ', "parameters": { "width": 6 }',
      "",
      ', "parameters": { "width": 6, "__proto__": 2 }',
      ', "parameters": { "__proto__": 2 }',
    ],
    [
      "a list that both begin",
      "7,",
      `7, "zones": [${zone("b")}],`,
      `7, "zones": [${zone("a")}],`,
      `7, "zones": [${zone("a")}, ${zone("b")}],`,
    ],
    [
      "a list of a later release",
      "7,",
      '7, "later": [{ "id": 2 }],',
      '7, "later": [{ "id": 1 }],',
      '7, "later": [{ "id": 1 }, { "id": 2 }],',
    ],
    ["a default spelt out and a change", "10] }\n", '10], "yaw": 0 }\n', '10], "yaw": 90 }\n', '10], "yaw": 90 }\n'],
    ["another spelling and a change", "0.8", '"0.80"', "0.5", "0.5"],
  ])("%s", (_, from, ours, theirs, both) => {
    expect(clean(merge([from, ours], [from, theirs]))).toBe(changed([from, both]));
    expect(clean(merge([from, theirs], [from, ours]))).toBe(changed([from, both]));
  });
});

test("comments never clash, and none is lost", () => {
  const sides = ["A", "B"].map((who) =>
    changed(
      ["as agreed", `says ${who}`],
      ["North side.", `north ${who}`],
      ['"winches": [', `"winches": [ // list ${who}\n`],
    ),
  );
  const text = clean(
    mergeFile({
      base: BASE,
      ours: sides[0].replace("[0, 0, 10]", "[0, /* sunk */ 0, 10]"),
      theirs: sides[1].replace("[0, 0, 10]", "[1, 0, 10]"),
    }),
  );
  for (const comment of ["says A", "says B", "north A", "north B", "list A", "list B", "sunk"])
    expect(text).toContain(comment);
  expect(parse(text)).toEqual(parse(changed(["[0, 0, 10]", "[1, 0, 10]"])));
});

test("a file that one side laid out anew, in another order and with other line ends, still merges", () => {
  const value = parse(BASE);
  const ours = JSON.stringify({ ...value, buildings: value.buildings.toReversed() }, null, "\t").replaceAll(
    "\n",
    "\r\n",
  );
  const text = clean(mergeFile({ base: BASE, ours, theirs: changed(["0.8", "0.1"]) }));
  expect(text).toBe(ours.replace("0.8", "0.1"));
});

test("a file that both sides added merges by id", () => {
  const wiring = (id) => `{ "version": 1, "styles": [{ "id": "${id}" }] }`;
  const text = clean(mergeFile({ base: "", ours: wiring("b"), theirs: wiring("a") }));
  expect(parse(text).styles).toEqual([{ id: "a" }, { id: "b" }]);
});

describe("is a clash, and is marked so that each side can be had back:", () => {
  const pin = (key) => adding(`"cables": [{ "id": "c", "from": "a/b/c", "to": "d/e/f"${key} }]`);
  test.each([
    ["one key changed both ways", ["0.8", "0.1"], ["0.8", "0.2"], "mess"],
    ["one point moved both ways", ["[0, 0, 10]", "[1, 0, 10]"], ["[0, 0, 10]", "[0, 0, 11]"], 'buildings["inn"].at'],
    ["changed and deleted", ["[0, 0, 10]", "[1, 0, 10]"], [INN, ""], 'buildings["inn"]'],
    ["one id added twice", pin(', "banned": true'), pin(""), 'cables["c"].banned'],
    [
      "two edits that are wrong together",
      ['"length": 5', '"length": 15'],
      ["12, 0]", '12, 0], "maxLength": 9'],
      'winches["crane"]',
    ],
  ])("%s", (_, ours, theirs, place) => {
    const other = ['"steampunk"', '"meat"'];
    const { clashes, textWith } = mergeFile({ base: BASE, ours: changed(ours), theirs: changed(theirs, other) });
    expect(clashes.map(({ path }) => keyPathOf(path))).toEqual([place]);
    const marked = markDifferences(
      textWith(() => "ours"),
      textWith(() => "theirs"),
    );
    expect(marked.match(/^<<<<<<< ours$/gm)).toHaveLength(1);
    expect(unmark(marked)).toMatchObject({ ours: changed(ours, other), theirs: changed(theirs, other) });
  });
});

test("two clashes in one line are settled apart, from the markers alone", () => {
  const side = (x, recipe) => changed(['"low", "at": [0, 0, 10]', `"${recipe}", "at": [${x}, 0, 10]`]);
  const { clashes, textWith } = mergeFile(unmark(markDifferences(side(1, "a"), side(2, "b"))));
  expect(clashes).toMatchObject([
    { ours: "a", theirs: "b" },
    { ours: [1, 0, 10], theirs: [2, 0, 10] },
  ]);
  expect(textWith((index) => ["ours", "theirs"][index])).toBe(side(2, "a"));
});

test("one side's version 2 is kept, and the version goes down when one side lowers it and nothing needs it", () => {
  const [second, edited] = [changed(['"version": 1', '"version": 2']), changed(["0.8", "0.1"])];
  const both = edited.replace('"version": 1', '"version": 2');
  expect(clean(mergeFile({ base: BASE, ours: edited, theirs: second }))).toBe(both);
  expect(clean(mergeFile({ base: second, ours: both, theirs: BASE }))).toBe(edited);
});

test("a side that cannot be read is named, and so are markers out of order", () => {
  expect(() => merge(["0.8,", "0.8"], ["7", "8"])).toThrow(
    expect.objectContaining({ side: "ours", place: { line: 7, column: 3 } }),
  );
  expect(() => merge(["7", "8"], ['"version": 1', '"version": 3'])).toThrow("newer Spanwright");
  expect(() => unmark("<<<<<<< a\n1\n>>>>>>> b\n")).toThrow("line 3 is out of place");
  expect(() => unmark("<<<<<<< a\n1\n=======\n")).toThrow("never closed");
});
