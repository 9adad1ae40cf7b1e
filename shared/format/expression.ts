import { didYouMean } from "../util/nearest.ts";
import type { Amount } from "./recipe.ts";

export class ExpressionError extends Error {}

const FUNCTIONS = new Map<string, { takes: number; apply: (...values: number[]) => number }>([
  ["min", { takes: 2, apply: Math.min }],
  ["max", { takes: 2, apply: Math.max }],
  // The small addition stops rounding error from making floor(0.3 / 0.1) equal 2.
  ["floor", { takes: 1, apply: (value) => Math.floor(value + 1e-9) }],
  ["ceil", { takes: 1, apply: (value) => Math.ceil(value - 1e-9) }],
  ["round", { takes: 1, apply: Math.round }],
  ["abs", { takes: 1, apply: Math.abs }],
]);

const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[\p{L}_][\p{L}\p{N}_]*|\S/giu;

export const tokensOf = (formula: string): RegExpExecArray[] => [...formula.matchAll(TOKEN)];

/** Works out a number, or arithmetic such as "floor(width / 2) + 1". The text is parsed, never run as code. */
export function evaluate(amount: Amount, parameters: ReadonlyMap<string, number>): number {
  return typeof amount === "number" ? amount : evaluateFormula(amount, parameters);
}

function evaluateFormula(formula: string, parameters: ReadonlyMap<string, number>): number {
  const tokens: string[] = formula.match(TOKEN) ?? [];
  let next = 0;

  const fail = (cause: string): never => {
    throw new ExpressionError(`in "${formula}", ${cause}`);
  };
  const unexpected = (wanted: string): never =>
    fail(`expected ${wanted} but found ${next < tokens.length ? `"${tokens[next]}"` : "the end"}`);
  const take = (token: string): boolean => tokens[next] === token && ++next > 0;

  function call(name: string): number {
    const known = FUNCTIONS.get(name) ?? fail(`there is no function "${name}"${didYouMean(name, FUNCTIONS.keys())}`);
    const values = [sum()];
    while (take(",")) values.push(sum());
    if (!take(")")) unexpected('")"');
    if (values.length !== known.takes) fail(`${name} takes ${known.takes === 1 ? "one value" : "two values"}`);
    return known.apply(...values);
  }

  function factor(): number {
    if (take("-")) return -factor();
    if (take("+")) return factor();
    if (take("(")) {
      const value = sum();
      return take(")") ? value : unexpected('")"');
    }
    const token = tokens[next] ?? "";
    if (/^\.?\d/.test(token)) return Number(tokens[next++]);
    if (!/^[\p{L}_]/u.test(token)) return unexpected("a number or a parameter");
    next++;
    if (take("(")) return call(token);
    return parameters.get(token) ?? fail(`there is no parameter "${token}"${didYouMean(token, parameters.keys())}`);
  }

  function product(): number {
    let value = factor();
    for (;;) {
      if (take("*")) value *= factor();
      else if (take("/")) value /= factor();
      else return value;
    }
  }

  function sum(): number {
    let value = product();
    for (;;) {
      if (take("+")) value += product();
      else if (take("-")) value -= product();
      else return value;
    }
  }

  const result = sum();
  if (next < tokens.length) unexpected("an operator");
  return Number.isFinite(result) ? result : fail("the result is not a finite number");
}
