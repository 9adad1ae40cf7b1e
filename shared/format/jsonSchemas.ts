import { z } from "zod";
import { cellSchema } from "./cell.ts";
import { manifestSchema, type ProjectFile } from "./project.ts";
import { recipeSchema } from "./recipe.ts";
import { wiringSchema } from "./style.ts";
import { describingVersions, versionRule } from "./versionSchema.ts";

/** Where a project keeps its own copies, so that a text editor needs no network. */
export const SCHEMA_FOLDER = ".spanwright/schemas";

export const PROJECT_SCHEMAS = {
  spanwright: manifestSchema,
  wiring: wiringSchema,
  recipe: recipeSchema,
  cell: cellSchema,
};
export type SchemaName = keyof typeof PROJECT_SCHEMAS;

/** In draft 7, which every text editor reads. */
export function jsonSchemaFile(name: string, schema: z.ZodType): ProjectFile {
  const json = { title: `Spanwright: ${name}`, ...z.toJSONSchema(schema, { io: "input", target: "draft-7" }) };
  // These tell Visual Studio Code that comments and trailing commas are allowed.
  const lenient = { allowComments: true, allowTrailingCommas: true };
  const text = JSON.stringify(
    { ...json, ...(name in PROJECT_SCHEMAS && versionRule(json)), ...lenient },
    describingVersions,
    2,
  );
  return { path: `${name}.schema.json`, text: `${text}\n` };
}

export const projectSchemaFiles = (): ProjectFile[] =>
  Object.entries(PROJECT_SCHEMAS).map(([name, schema]) => jsonSchemaFile(name, schema));

/** The `$schema` of the project's file at `path`. */
export const schemaLink = (name: SchemaName, path: string): string =>
  `${path.includes("/") ? ".." : "."}/${SCHEMA_FOLDER}/${name}.schema.json`;
