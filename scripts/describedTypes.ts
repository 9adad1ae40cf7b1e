// Declares what `stringCell` takes, from the schemas of a project's files, in types that need no other package.
import { z } from "zod";
import { cellSchema } from "../shared/format/cell.ts";
import { recipeSchema } from "../shared/format/recipe.ts";
import { styleSchema } from "../shared/format/style.ts";

type Schema = z.core.JSONSchema.JSONSchema;

function membersOf({ properties = {}, required = [] }: Schema, indent: string): string[] {
  return Object.entries(properties as Record<string, Schema>).map(([key, value]) => {
    const usual = value.default === undefined ? [] : `@default ${JSON.stringify(value.default)}`;
    const help = [value.description ?? [], usual].flat().join(" ");
    const mark = required.includes(key) && key !== "version" ? "" : "?";
    const type = key === "version" ? "number" : typeOf(value, indent);
    return `${help && `${indent}/** ${help} */\n`}${indent}${JSON.stringify(key)}${mark}: ${type};\n`;
  });
}

function typeOf(schema: Schema, indent = ""): string {
  const either = (types: string[]): string => [...new Set(types)].join(" | ");
  const choices = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  const branches = schema.anyOf ?? schema.oneOf;
  if (choices) return either(choices.map((choice) => JSON.stringify(choice)));
  if (branches) return either(branches.map((branch) => typeOf(branch, indent)));
  // A point is a list, and not a tuple, since that is what TypeScript takes `[1, 2, 3]` in a variable for.
  if (schema.type === "array")
    return `readonly (${either(([schema.items].flat() as Schema[]).map((item) => typeOf(item, indent)))})[]`;
  if (schema.properties) return `{\n${membersOf(schema, `${indent}  `).join("")}${indent}}`;
  if (schema.type === "object")
    return `Record<string, ${typeOf((schema.additionalProperties ?? {}) as Schema, indent)}>`;
  return schema.type === "integer" ? "number" : String(schema.type ?? "unknown");
}

export function describedTypes(): string {
  const schemas = { CellDescription: cellSchema, RecipeDescription: recipeSchema, StyleDescription: styleSchema };
  const types = Object.entries(schemas).map(([name, schema]) => {
    const json = z.toJSONSchema(schema, { io: "input", target: "draft-7" }) as Schema;
    return `export interface ${name} ${typeOf(json)}\n`;
  });
  const choiceKeys = [...types.join("").matchAll(/^ *("\w+")\??: (?:readonly \()?"/gm)].map(([, key]) => key);
  return [...types, `export type ChoiceKey = ${[...new Set(choiceKeys)].join(" | ")};\n`].join("\n");
}
