import type { z } from "zod";
import { memoize } from "../util/memo.ts";
import { isRecord, type JsonPath, own, withValueAt } from "./jsonValues.ts";
import { sameValue } from "./patchText.ts";
import { asSchema, branchFor, itemSchema, type JsonSchema, jsonSchemaOf } from "./schemaTree.ts";
import { FIRST_VERSION, NEWEST_VERSION, type Version } from "./versions.ts";

/** A place where a value needs version 2. */
export interface Use {
  path: JsonPath;
  /** Set if version 1 has the key, but not this value. */
  value?: unknown;
  /** Whether its parent object is valid without it. */
  isOptional: boolean;
}

/** Most of a large file lies under keys that have nothing of version 2 in them, and is not looked at. */
const hasVersion2 = memoize((schema: JsonSchema): boolean => JSON.stringify(schema).includes('"version2":'));

const isIdle = (value: unknown, schema: JsonSchema): boolean =>
  sameValue(value, schema.default ?? (Array.isArray(value) ? [] : undefined));

function* usesUnder(value: unknown, schema: JsonSchema, path: JsonPath, isOptional: boolean): Generator<Use> {
  if (value === undefined || !hasVersion2(schema)) return;
  const branch = typeof value === "object" && value !== null ? branchFor(value, schema) : undefined;
  if (schema.version2 === true || branch?.version2 === true) {
    if (!isIdle(value, schema)) yield { path, isOptional };
  } else if (Array.isArray(schema.version2) && schema.version2.includes(value)) {
    yield { path, value, isOptional };
  } else if (branch && Array.isArray(value)) {
    for (const [i, item] of value.entries()) yield* usesUnder(item, itemSchema(branch, i), [...path, i], false);
  } else if (branch && isRecord(value)) {
    for (const key of Object.keys(value)) {
      const child = asSchema(own(branch.properties, key));
      if (hasVersion2(child)) yield* usesUnder(value[key], child, [...path, key], !branch.required?.includes(key));
    }
  }
}

export const version2Uses = (schema: z.ZodType, value: unknown): Generator<Use> =>
  usesUnder(value, jsonSchemaOf(schema), [], false);

/** The version that a file needs to hold this value. */
export const versionOf = (schema: z.ZodType, value: unknown): Version =>
  version2Uses(schema, value).next().done ? FIRST_VERSION : NEWEST_VERSION;

/** A copy with the version that it needs. Use it before a cell or a recipe is turned into text. */
export const withItsVersion = <Value extends object>(schema: z.ZodType, value: Value): Value => ({
  ...value,
  version: versionOf(schema, value),
});

/** The uses that do not act, since the value says that it is of version 1. */
export const dormantUses = (schema: z.ZodType, value: unknown): Use[] =>
  isRecord(value) && value.version === FIRST_VERSION ? [...version2Uses(schema, value)] : [];

/** The value as its own version reads it. */
export const withoutDormant = <Value>(schema: z.ZodType, value: Value): Value =>
  dormantUses(schema, value).reduce(
    (rest, { path, isOptional }) => (isOptional ? withValueAt(rest, path, undefined) : rest),
    value,
  );
