// How the published JSON Schemas tell a text editor about versions.

import { asSchema, type JsonSchema } from "./schemaTree.ts";
import { FIRST_VERSION } from "./versions.ts";

/** The rules that a value must also meet in a file of version 1. Undefined if there are none. */
function inVersion1(schema: JsonSchema): JsonSchema | undefined {
  if (Array.isArray(schema.version2)) return { not: { enum: schema.version2 } };
  if (schema.version2) {
    const idle = schema.default ?? (schema.type === "array" ? [] : undefined);
    return idle === undefined ? { not: {} } : ({ enum: [idle] } as JsonSchema);
  }
  const union = (schema.anyOf ?? schema.oneOf)?.map(asSchema);
  if (union) {
    const allOf = union.flatMap((branch): JsonSchema[] => {
      const rule = inVersion1(branch);
      // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword.
      return rule ? [{ if: { type: branch.type, required: branch.required }, then: rule }] : [];
    });
    return allOf.length > 0 ? { allOf } : undefined;
  }
  if (schema.type === "array") {
    const items = inVersion1(asSchema(schema.items));
    return items && { type: "array", items };
  }
  const properties = Object.entries(schema.properties ?? {}).flatMap(([key, child]) => {
    const rule = inVersion1(asSchema(child));
    return rule ? [[key, rule]] : [];
  });
  return properties.length > 0 ? { type: "object", properties: Object.fromEntries(properties) } : undefined;
}

/** The keywords that mark, in a file of version 1, each key that needs version 2. */
export function versionRule(schema: JsonSchema): JsonSchema {
  const rule = inVersion1(schema);
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword.
  return rule ? { if: { type: "object", properties: { version: { const: FIRST_VERSION } } }, then: rule } : {};
}

/** A replacer for `JSON.stringify`. Strict validators refuse a keyword of ours, so it becomes a sentence. */
export function describingVersions(_key: string, value: unknown): unknown {
  const { version2, ...schema } = asSchema(value);
  if (!version2) return value;
  const values = Array.isArray(version2) ? version2.map((word) => JSON.stringify(word)).join(" or ") : "It";
  return { ...schema, description: `${schema.description ?? ""} ${values} needs a project file of version 2.`.trim() };
}
