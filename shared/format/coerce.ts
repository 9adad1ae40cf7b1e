import { isRecord, type JsonPath } from "./jsonValues.ts";
import { asSchema, branchesOf, branchFor, itemSchema, type JsonSchema } from "./schemaTree.ts";

export interface UnknownKey {
  path: JsonPath;
  /** The keys that could stand in its place. */
  unused: string[];
}

const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;

/** Keys that are for other tools. */
const isForOthers = (key: string): boolean => key === "$schema" || key.startsWith("x-");

function coerceScalar(value: unknown, options: JsonSchema[]): unknown {
  const allows = (...types: string[]): boolean => options.some((option) => types.includes(String(option.type)));
  if (typeof value === "number") return allows("string") && !allows("number", "integer") ? String(value) : value;
  if (typeof value !== "string") return value;
  if (allows("number", "integer") && NUMBER.test(value)) return Number(value);
  const word = value.trim().toLowerCase();
  if (allows("boolean") && (word === "true" || word === "false")) return word === "true";
  const words = options.flatMap((option) => option.enum ?? []);
  return words.find((option) => String(option).toLowerCase() === word) ?? value;
}

function coerceObject(
  value: Record<string, unknown>,
  schema: JsonSchema,
  path: JsonPath,
  found: UnknownKey[],
): unknown {
  const known = schema.properties ?? {};
  const entries = Object.entries(value).flatMap(([key, child]): [string, unknown][] => {
    if (!Object.hasOwn(known, key)) {
      if (!schema.additionalProperties && !isForOthers(key)) {
        const unused = Object.keys(known).filter((option) => !Object.hasOwn(value, option));
        found.push({ path: [...path, key], unused });
      }
      return [[key, coerce(child, asSchema(schema.additionalProperties), found, [...path, key])]];
    }
    if (child === null && !schema.required?.includes(key)) return [];
    return [[key, coerce(child, asSchema(known[key]), found, [...path, key])]];
  });
  return Object.fromEntries(entries);
}

/**
 * Reads what the writer plainly meant: a number in quotes, a word in another letter case, null for an optional key.
 * Unknown keys are let through, and added to `found`.
 */
export function coerce(value: unknown, schema: JsonSchema, found: UnknownKey[] = [], path: JsonPath = []): unknown {
  if (typeof value !== "object" || value === null) return coerceScalar(value, branchesOf(schema));
  const branch = branchFor(value, schema);
  if (!branch) return value;
  if (isRecord(value)) return coerceObject(value, branch, path, found);
  return (value as unknown[]).map((item, i) => coerce(item, itemSchema(branch, i), found, [...path, i]));
}
