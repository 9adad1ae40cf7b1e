import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "./expression.ts";
import { shifted, substituted, subtractedFrom, sumOf } from "./formulas.ts";

const VALUES = new Map([
  ["width", 7],
  ["floor", 2],
]);
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("width", "floor", "2", "0.5", "1e-1", "-3"),
    fc.tuple(tie("formula"), fc.constantFrom("+", " - ", " * ", "-"), tie("formula")).map((parts) => parts.join("")),
    tie("formula").map((inner) => `floor(${inner})`),
  ),
}));

test("shifting, adding and mirroring a formula change its value as they would a number's", () => {
  fc.assert(
    fc.property(formula, formula, fc.integer({ min: -500, max: 500 }), (text, other, hundredths) => {
      const [value, by] = [evaluate(text, VALUES), hundredths / 100];
      expect(shifted(text, by)).toBeTypeOf("string");
      expect(evaluate(shifted(text, by), VALUES)).toBeCloseTo(value + by, 6);
      expect(evaluate(sumOf(text, other), VALUES)).toBeCloseTo(value + evaluate(other, VALUES), 6);
      expect(evaluate(subtractedFrom(1, text), VALUES)).toBeCloseTo(1 - value, 6);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a formula does not grow as it is dragged to and fro", () => {
  expect(shifted(shifted("width / 2", 0.5), 0.2)).toBe("width / 2 + 0.7");
  expect(shifted(shifted("width / 2", 0.5), -0.5)).toBe("width / 2");
  expect(shifted("width * -2", 1)).toBe("width * -2 + 1");
});

test("only whole names of parameters are replaced", () => {
  expect(substituted("floor(floor) + floors*floor", "floor", "n")).toBe("floor(n) + floors*n");
});
