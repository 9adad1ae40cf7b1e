import type { z } from "zod";
import { clamp } from "../../../shared/geometry/vector.ts";

export type Schema = z.core.JSONSchema.JSONSchema;

export const asSchema = (schema: unknown): Schema => (typeof schema === "object" && schema ? (schema as Schema) : {});

export const isColor = ({ pattern }: Schema): boolean => pattern?.startsWith("^#") === true;

export interface NumberBounds {
  limits: [number, number];
  range: [number, number];
  step: number;
}

/** A schema's limits are far wider than what is useful, so the slider covers a few times the usual value. */
export function boundsOf(schema: Schema): NumberBounds {
  const whole = schema.type === "integer";
  const least = schema.minimum ?? Number(schema.exclusiveMinimum ?? -1000);
  const most = schema.maximum ?? Number(schema.exclusiveMaximum ?? 1000);
  const usual = Math.abs(Number(schema.default ?? 0));
  const isAllUseful = least === -most || (most <= 5 && usual >= most / 20);
  const top = isAllUseful ? most : Math.min(most, usual > 0 ? usual * (whole ? 4 : 10) : 50);
  const step = whole ? 1 : 10 ** Math.floor(Math.log10(top / 50));
  const bottom = schema.exclusiveMinimum === undefined ? least : least + step;
  return { limits: [bottom, most], range: [Math.max(bottom, -top), top], step };
}

/** A valid value to start from. */
export function initialValue(schema: Schema): unknown {
  if (schema.default !== undefined) return schema.default;
  if (schema.enum) return schema.enum[0];
  switch (schema.type) {
    case "object": {
      const needed = Object.entries(schema.properties ?? {}).filter(
        ([key, child]) => schema.required?.includes(key) || asSchema(child).default !== undefined,
      );
      return Object.fromEntries(needed.map(([key, child]) => [key, initialValue(asSchema(child))]));
    }
    case "array":
      return Array.from({ length: schema.minItems ?? 0 }, () => initialValue(asSchema(schema.items)));
    case "number":
    case "integer":
      return clamp(1, ...boundsOf(schema).limits);
    case "boolean":
      return false;
    default:
      return isColor(schema) ? "#ffffff" : "";
  }
}
