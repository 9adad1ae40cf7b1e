import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { id, listWithIds } from "./fields.ts";
import { jsonSchemaFile } from "./jsonSchemas.ts";
import { withValueAt } from "./jsonValues.ts";
import { formatProblem } from "./problem.ts";
import { readFile } from "./readFile.ts";
import { rewriteFile } from "./rewriteFile.ts";
import { version, version2, version2Values } from "./versions.ts";
import { versionOf } from "./versionUses.ts";

const thing = z.object({
  id,
  body: version2(z.enum(["tube", "rope"]).default("tube")).describe("What it is made of."),
  kind: version2Values(z.enum(["knob", "model"]), ["model"]).default("knob"),
  points: z.array(z.union([z.number(), z.object({ fixing: id }), version2(z.object({ cable: id }))])).optional(),
});
const schema = z.object({
  version,
  mess: z.number().default(0),
  things: listWithIds(thing).default([]),
  rules: version2(z.object({ longest: z.number().default(30) })).optional(),
  runs: version2(listWithIds(z.object({ id })).default([])),
});

const read = (text) => readFile({ path: "a.json", text }, schema);
const messages = (text) => read(text).problems.map(formatProblem);
const edited = (text, change) => rewriteFile(schema, text, read(text).value, change(read(text).value));
const ajv = new Ajv({ keywords: ["allowComments", "allowTrailingCommas"] });
const published = JSON.parse(jsonSchemaFile("cell", schema).text);
const isValid = ajv.compile(published);

const USES = [
  { rules: {} },
  { runs: [{ id: "feed" }] },
  { things: [{ id: "a" }, { id: "b", body: "rope" }] },
  { things: [{ id: "a", kind: "model" }] },
];

describe.each(USES)("%j", (keys) => {
  const [old, current] = [1, 2].map((number) => JSON.stringify({ version: number, ...keys }));

  test("acts in version 2", () => {
    expect(read(current)).toMatchObject({ value: keys, problems: [] });
    expect(versionOf(schema, read(current).value)).toBe(2);
    expect(isValid(JSON.parse(current))).toBe(true);
  });

  test("in version 1 has no effect, is a warning, and outlasts an edit", () => {
    expect(versionOf(schema, read(old).value)).toBe(1);
    expect(messages(old)).toEqual([expect.stringMatching(/warning: .* is ignored .* set "version" to 2/)]);
    expect(isValid(JSON.parse(old))).toBe(false);
    expect(JSON.parse(edited(old, (value) => ({ ...value, mess: 1 })))).toEqual({ version: 1, ...keys, mess: 1 });
  });

  test("its fix changes the version and no other letter", () => {
    const [{ dormantKeys }] = read(old).problems;
    const raise = (value) => dormantKeys.reduce((now, key) => withValueAt(now, key.path, key.value), value);
    expect(edited(old, raise)).toBe(current);
  });
});

test("a default or an empty list needs only version 1", () => {
  const text = '{ "version": 1, "runs": [], "things": [{ "id": "a", "body": "tube", "points": [{ "fixing": "f" }] }] }';
  expect([messages(text), versionOf(schema, read(text).value), isValid(JSON.parse(text))]).toEqual([[], 1, true]);
});

test("an entry that version 1 cannot do without is an error", () => {
  const text = '{ "version": 1, "things": [{ "id": "a", "points": [1, { "cable": "c" }] }] }';
  expect(messages(text)).toEqual([expect.stringContaining("error: things[0].points[1]: this entry is not allowed")]);
  expect(isValid(JSON.parse(text))).toBe(false);
  expect(messages(text.replace("1", "2"))).toEqual([]);
});

test("a dormant key is not validated, and has no fix if it is wrong", () => {
  const { value, problems } = read('{ "version": 1, "rules": { "longest": "far", "other": 1 } }');
  expect(value.rules).toBeUndefined();
  expect(problems).toMatchObject([{ severity: "warning", dormantKeys: undefined }]);
});

test("the version goes up with the first use and down with the last", () => {
  const raised = edited('{ "version": 1 }', (value) => ({ ...value, rules: { longest: 50 } }));
  expect(raised).toBe('{ "version": 2, "rules": { "longest": 50 } }');
  expect(edited(raised, (value) => ({ ...value, rules: undefined }))).toBe('{ "version": 1 }');
});

test("an edit that raises the version wakes nothing and loses nothing", () => {
  const text = `{ "version": 1, "x-rules": 0, "rules": { /* far */ "longest": 90 }, "runs": [{ "id": "old" }],
    "things": [{ "id": "a", "kind": "model" }] }`;
  const change = (value) => ({ ...value, runs: [{ id: "new" }] });
  const raised = edited(text, change);
  expect(read(raised)).toEqual({ value: change(read(text).value), problems: [] });
  for (const kept of ['"x-x-rules": { /* far */ "longest": 90 }', '"x-runs": [{ "id": "old" }]', '"x-kind": "model"'])
    expect(raised).toContain(kept);
});

test("the published schema says which keys need version 2", () => {
  const { body, kind } = published.properties.things.items.properties;
  expect(body.description).toBe("What it is made of. It needs a project file of version 2.");
  expect(kind.description).toBe('"model" needs a project file of version 2.');
});

test("of very many unknown keys, each name is listed and the rest are counted", () => {
  const things = Array.from({ length: 300 }, (_, index) => ({ id: `t${index}`, tag: 1, "x-tag": 1 }));
  const found = messages(JSON.stringify({ version: 1, things, mses: 1 }));
  expect(found).toHaveLength(101);
  expect(found.at(-2)).toContain('unknown key "mses" is ignored; did you mean "mess"?');
  expect(found.at(-1)).toContain("201 more keys");
});
