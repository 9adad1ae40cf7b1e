import type { z } from "zod";
import { nearestMatch } from "../util/nearest.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;
export type JsonPath = (string | number)[];

export interface MisspeltKey {
  path: JsonPath;
  meant: string;
}

const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const asSchema = (schema: unknown): JsonSchema => (isRecord(schema) ? schema : {});
const branches = (schema: JsonSchema): JsonSchema[] => (schema.anyOf ?? schema.oneOf ?? [schema]).map(asSchema);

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
  found: MisspeltKey[],
): unknown {
  const known = schema.properties ?? {};
  const entries = Object.entries(value).flatMap(([key, child]): [string, unknown][] => {
    if (!Object.hasOwn(known, key)) {
      const unused = Object.keys(known).filter((option) => !Object.hasOwn(value, option));
      const meant = nearestMatch(key, unused);
      if (meant !== undefined) found.push({ path: [...path, key], meant });
      return [[key, coerce(child, asSchema(schema.additionalProperties), found, [...path, key])]];
    }
    if (child === null && !schema.required?.includes(key)) return [];
    return [[key, coerce(child, asSchema(known[key]), found, [...path, key])]];
  });
  return Object.fromEntries(entries);
}

/**
 * Reads what the writer plainly meant: a number in quotes, a word in another letter case, null for an optional key.
 * Unknown keys are let through; those that look like a slip for a known one are added to `found`.
 */
export function coerce(value: unknown, schema: JsonSchema, found: MisspeltKey[], path: JsonPath = []): unknown {
  const options = branches(schema);
  if (Array.isArray(value)) {
    const list = options.find((option) => option.type === "array");
    if (!list) return value;
    return value.map((item, i) => coerce(item, asSchema(list.prefixItems?.[i] ?? list.items), found, [...path, i]));
  }
  if (!isRecord(value)) return coerceScalar(value, options);
  const objects = options.filter((option) => option.type === "object");
  const fitting = objects.find((option) => option.required?.every((key) => Object.hasOwn(value, key))) ?? objects[0];
  return fitting ? coerceObject(value, fitting, path, found) : value;
}
