import fc from "fast-check";
import { expect, test } from "vitest";
import { ExpressionError, evaluate } from "./expression.ts";

const VALUES = new Map([
  ["width", 8],
  ["höhe", 3],
]);

test.each([
  ["1 + 2 * 3", 7],
  ["(1 + 2) * 3", 9],
  ["12 / 3 / 2 - 1 - 1", 0],
  ["--width * -.5e1", -40],
  ["floor(0.3 / 0.1)", 3],
  ["max(min(width, 5), höhe)", 5],
])("%s is %d", (text, value) => {
  expect(evaluate(text, VALUES)).toBe(value);
});

test.each([
  ["", "found the end"],
  ["1 +", "found the end"],
  ["2 width", 'expected an operator but found "width"'],
  ["1,5", 'found ","'],
  ["widht", 'did you mean "width"?'],
  ["min(1)", "takes two values"],
  ["1 / 0", "not a finite number"],
  ["constructor", 'no parameter "constructor"'],
  ["process.exit(1)", 'no parameter "process"'],
])("%j is refused", (text, cause) => {
  expect(() => evaluate(text, VALUES)).toThrow(cause);
});

test("it agrees with the arithmetic that a formula spells out", () => {
  const OPERATORS = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b };
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(["width", 8], ["2", 2], ["0.25", 0.25], ["-3", -3]),
      fc
        .tuple(tie("formula"), fc.constantFrom("+", "-", "*"), tie("formula"))
        .map(([a, sign, b]) => [`(${a[0]}${sign}${b[0]})`, OPERATORS[sign](a[1], b[1])]),
    ),
  }));
  fc.assert(
    fc.property(formula, ([text, value]) => evaluate(text, VALUES) === value),
    { seed: 11, numRuns: 2000 },
  );
});

test("any text gives a finite number or a message", () => {
  const pieces = fc.oneof(
    fc.constantFrom(..."()+-*/,.e19 ", "width", "min", "floor", "1e308", "__proto__"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 40 }), (parts) => {
      let outcome: unknown;
      try {
        outcome = Number.isFinite(evaluate(parts.join(""), VALUES)) && "number";
      } catch (error) {
        outcome = error instanceof ExpressionError && "message";
      }
      outcomes.add(outcome);
      return outcome !== false;
    }),
    { seed: 12, numRuns: 10_000 },
  );
  expect(outcomes).toEqual(new Set(["number", "message"]));
});
