import { ExpressionError, evaluate } from "../../shared/format/expression.ts";

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** "wallTop" as "Wall top". */
export const spelledOut = (key: string): string =>
  capitalised(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

export const metres = (value: number): string => `${value.toFixed(2)} m`;

/** Reads a number as people type it: with a decimal comma, a typographic minus or a unit after it, or as a sum. */
export function parseNumber(text: string): number | undefined {
  const plain = text
    .trim()
    .replace(/\s*(m|°|%|kg)$/, "")
    .replaceAll("−", "-")
    .replaceAll("×", "*");
  try {
    // In a call such as max(1,2), a comma parts the values.
    return evaluate(/[a-z]\(/i.test(plain) ? plain : plain.replaceAll(",", "."), new Map());
  } catch (error) {
    if (error instanceof ExpressionError || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Whether every word of the query is somewhere in the texts, in any letter case. */
export function matchesQuery(query: string, ...texts: (string | undefined)[]): boolean {
  if (query === "") return true;
  const all = texts.join(" ").toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}
