import { expect, test } from "vitest";
import { STATES } from "../../../shared/format/cell.ts";
import { arrange } from "./arrange.ts";

const SIX = [..."abcdef"];
const shapeOf = ({ columns, rows }) => [columns, rows];

test("six styles by four states make a table with a column for each style", () => {
  const arrangement = arrange(SIX, STATES, 2);
  expect(shapeOf(arrangement)).toEqual([6, 4]);
  expect(arrangement.slots).toHaveLength(24);
  for (const { style, state, column, row } of arrangement.slots) {
    expect([style, state]).toEqual([SIX[column], STATES[row]]);
  }
});

test("the grid takes the shape that gives the biggest pictures", () => {
  expect(shapeOf(arrange(SIX, ["taut"], 2))).toEqual([3, 2]);
  expect(shapeOf(arrange(SIX, ["taut"], 0.8))).toEqual([2, 3]);
  expect(shapeOf(arrange(["a"], STATES, 1.4))).toEqual([2, 2]);
  expect(shapeOf(arrange(["a", "b"], STATES, 2))).toEqual([4, 2]);
});
