import { round } from "../geometry/vector.ts";
import { tokensOf } from "./expression.ts";
import type { Amount } from "./recipe.ts";

const isName = (token: string): boolean => /^[\p{L}_]/u.test(token);
const isNumber = (token: string): boolean => /^\.?\d/.test(token);
const endsOperand = (token = ""): boolean => token === ")" || isName(token) || isNumber(token);

const asOperand = (formula: string): string => (tokensOf(formula).length > 1 ? `(${formula})` : formula);

/** "width / 2 - 0.5" as "width / 2" and -0.5. */
function splitConstant(formula: string): [string, number] {
  const [operand, sign, last] = tokensOf(formula).slice(-3);
  if (!last || !isNumber(last[0]) || !"+-".includes(sign[0]) || !endsOperand(operand[0])) return [formula, 0];
  return [formula.slice(0, sign.index).trimEnd(), Number(sign[0] + last[0])];
}

/** Adds to an amount. A formula stays one, and does not grow however often it is shifted. */
export function shifted(amount: Amount, by: number): Amount {
  if (round(by) === 0) return amount;
  if (typeof amount === "number") return round(amount + by);
  const [head, constant] = splitConstant(amount);
  const total = round(constant + by);
  return total === 0 ? head : `${head} ${total < 0 ? "-" : "+"} ${Math.abs(total)}`;
}

export function sumOf(a: Amount, b: Amount): Amount {
  if (typeof b === "number") return shifted(a, b);
  return typeof a === "number" ? shifted(b, a) : `${a} + ${b}`;
}

export function multiplied(amount: Amount, by: number): Amount {
  const factor = round(by, 5);
  if (typeof amount === "number") return round(amount * by);
  if (factor === 0) return 0;
  return factor === 1 ? amount : `${asOperand(amount)} * ${factor}`;
}

/** `total` less an amount. */
export function subtractedFrom(total: number, amount: Amount): Amount {
  if (typeof amount === "number") return round(total - amount);
  return total === 0 ? `-${asOperand(amount)}` : `${total} - ${asOperand(amount)}`;
}

/** Puts `text` wherever a formula uses a parameter. A function of the same name is left alone. */
export function substituted(formula: string, parameter: string, text: string): string {
  const tokens = tokensOf(formula);
  return tokens
    .filter(([token], i) => token === parameter && tokens[i + 1]?.[0] !== "(")
    .reduceRight(
      (result, { index }) => result.slice(0, index) + text + result.slice(index + parameter.length),
      formula,
    );
}

export function usesParameters(formula: string): boolean {
  return tokensOf(formula).some(([token], i, tokens) => isName(token) && tokens[i + 1]?.[0] !== "(");
}

export type Amounts = [Amount, Amount, Amount];

export const shiftedAll = (amounts: Amounts, by: readonly number[]): Amounts =>
  amounts.map((amount, axis) => shifted(amount, by[axis])) as Amounts;
