import fc from "fast-check";
import { expect, test } from "vitest";
import { applyDelta, buffersIn, deltaBetween } from "./delta.ts";

const across = (copy, before, after) => applyDelta(copy, structuredClone(deltaBetween(before, after)));

test("any value becomes any other", () => {
  fc.assert(
    fc.property(fc.json(), fc.json(), (first, second) => {
      const [before, after] = [first, second].map((text) => JSON.parse(text));
      expect(across(structuredClone(before), before, after)).toEqual(after);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a list that is reordered, cut and added to arrives whole, and keeps its old objects", () => {
  const items = Array.from({ length: 12 }, (_, id) => ({ id, at: [id, 0] }));
  const lists = fc.oneof(fc.subarray(items), fc.shuffledSubarray(items));
  fc.assert(
    fc.property(lists, lists, (before, after) => {
      const copy = structuredClone(before);
      const arrived = across(copy, before, after);
      expect(arrived).toEqual(after);
      expect(arrived.map((each) => copy.includes(each))).toEqual(after.map((each) => before.includes(each)));
    }),
    { seed: 2, numRuns: 1000 },
  );
});

const buildings = Array.from({ length: 200 }, (_, i) => ({ id: `house-${i}`, at: [i, 0, 0] }));
const cell = { seed: 1, buildings, streets: [{ id: "high" }], frozen: ["house-1"] };

test.each([
  ["replaced", buildings.with(70, { id: "moved" })],
  ["replaced at the end", buildings.with(199, { id: "moved" })],
  ["added", buildings.toSpliced(70, 0, { id: "new" })],
  ["added at the start", [{ id: "new" }, ...buildings]],
  ["removed", buildings.toSpliced(70, 1)],
  ["removed near the end", buildings.toSpliced(198, 1)],
  ["reversed", buildings.toReversed()],
])("with a building %s, all else stays the same objects on the far side", (_, changed) => {
  const copy = structuredClone(cell);
  const { frozen, ...thawed } = cell;
  const after = across(copy, cell, { ...thawed, buildings: changed });
  expect(after).toStrictEqual({ ...thawed, buildings: changed });
  expect(after.streets).toBe(copy.streets);
  expect(after.buildings.map((each) => copy.buildings.includes(each))).toEqual(
    changed.map((each) => buildings.includes(each)),
  );
});

test("a key named __proto__ stays a key", () => {
  const after = JSON.parse('{"__proto__": {"width": 3}}');
  expect(Object.entries(across({}, {}, after))).toEqual([["__proto__", { width: 3 }]]);
});

test("memory that two typed arrays share is listed once", () => {
  const whole = new Float32Array(8);
  expect([...buffersIn({ list: [whole.subarray(0, 4)], map: new Map([["rest", whole.subarray(4)]]) })]).toEqual([
    whole.buffer,
  ]);
});
