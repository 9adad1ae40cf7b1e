import { z } from "zod";
import { memoize } from "../util/memo.ts";
import { isRecord } from "./jsonValues.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export const jsonSchemaOf = memoize((schema: z.ZodType): JsonSchema => z.toJSONSchema(schema, { io: "input" }));

const ANYTHING: JsonSchema = {};

export const asSchema = (schema: unknown): JsonSchema => (isRecord(schema) ? schema : ANYTHING);

export const branchesOf = memoize((schema: JsonSchema): JsonSchema[] => {
  const union = schema.anyOf ?? schema.oneOf;
  return union ? union.map(asSchema).flatMap(branchesOf) : [schema];
});

export const itemSchema = (list: JsonSchema, index: number): JsonSchema =>
  asSchema(list.prefixItems?.[index] ?? list.items);

/** The branch of a union that a list or an object is meant as. */
export function branchFor(value: object, schema: JsonSchema): JsonSchema | undefined {
  const type = Array.isArray(value) ? "array" : "object";
  const options = branchesOf(schema).filter((option) => option.type === type);
  if (options.length < 2 || !isRecord(value)) return options[0];
  const score = ({ required = [], properties = {} }: JsonSchema): number => {
    const has = (key: string): boolean => Object.hasOwn(value, key);
    const isOtherKind = (key: string): boolean => (asSchema(properties[key]).const ?? value[key]) !== value[key];
    const faults = required.filter((key) => !has(key) || isOtherKind(key)).length;
    return Object.keys(properties).filter(has).length - 100 * faults;
  };
  return options.reduce((best, option) => (score(option) > score(best) ? option : best));
}
