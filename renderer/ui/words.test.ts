import { expect, it } from "vitest";
import { common } from "./common.ts";
import { parseNumber } from "./words.ts";

it.each([
  ["2,5 m", 2.5],
  ["−3", -3],
  ["1e3", 1000],
  ["3*2.4", 7.2],
  ["3 × 2,4", 7.2],
  ["(1+2)/4 m", 0.75],
  ["max(1,2)", 2],
  ["360/8°", 45],
])("reads %s", (text, value) => {
  expect(parseNumber(text)).toBeCloseTo(value, 9);
});

it.each(["", "tall", "1/0", "2*", "1.2.3", "(".repeat(50_000)])("refuses what is no number (%#)", (text) => {
  expect(parseNumber(text)).toBeUndefined();
});

it("tells a shared value from mixed ones", () => {
  expect(common([[1], [1]], (each) => each)).toEqual({ value: [1], mixed: false });
  expect(common([1, 1, 2], (each) => each).mixed).toBe(true);
});
