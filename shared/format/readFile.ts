import { getNodeValue } from "jsonc-parser";
import { z } from "zod";
import { coerce, isRecord, type JsonPath, type MisspeltKey } from "./coerce.ts";
import { explain } from "./explain.ts";
import { FORMAT_VERSION } from "./fields.ts";
import { locator } from "./locate.ts";
import { migrate } from "./migrations.ts";
import { patchText } from "./patchText.ts";
import type { Problem } from "./problem.ts";
import type { ProjectFile } from "./project.ts";
import { lineAndColumn, parseSyntax } from "./syntax.ts";

const MOST_PROBLEMS_A_FILE = 20;
const jsonSchemas = new WeakMap<z.ZodType, z.core.JSONSchema.JSONSchema>();

function jsonSchemaOf(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  const known = jsonSchemas.get(schema) ?? z.toJSONSchema(schema, { io: "input" });
  jsonSchemas.set(schema, known);
  return known;
}

export interface ReadFile<Value> {
  /** Absent if there is an error. */
  value?: Value;
  problems: Problem[];
  /** The file in the newest format, if it was in an older one. */
  upgraded?: ProjectFile;
}

/** Parses one file, then migrates it, then validates it. */
export function readFile<Value>(file: ProjectFile, schema: z.ZodType<Value>): ReadFile<Value> {
  const syntax = parseSyntax(file.text);
  if ("fault" in syntax) {
    const { offset, message } = syntax.fault;
    return { problems: [{ severity: "error", file: file.path, ...lineAndColumn(file.text, offset), message }] };
  }
  const written: unknown = getNodeValue(syntax.tree);
  const migrated = isRecord(written) ? migrate(written, file.path) : written;
  if (migrated !== written) {
    const upgraded = { path: file.path, text: patchText(file.text, written, migrated), stored: file.text };
    return { ...readFile(upgraded, schema), upgraded };
  }
  const locate = locator(file, syntax.tree);
  const error = (path: JsonPath, message: string): Problem => ({ severity: "error", ...locate(path), message });

  const misspelt: MisspeltKey[] = [];
  const value = coerce(written, jsonSchemaOf(schema), misspelt);
  if (isRecord(value) && typeof value.version === "number" && value.version > FORMAT_VERSION) {
    const message = `this file is format ${value.version}, from a newer Spanwright; this one reads up to ${FORMAT_VERSION}`;
    return { problems: [error(["version"], message)] };
  }

  const result = schema.safeParse(value, { reportInput: true });
  const errors = (result.error?.issues ?? []).slice(0, MOST_PROBLEMS_A_FILE).map((issue) => explain(issue));
  const warnings = misspelt.slice(0, MOST_PROBLEMS_A_FILE).map(
    ({ path, meant }): Problem => ({
      severity: "warning",
      ...locate(path),
      message: `unknown key "${path.at(-1)}" is ignored; did you mean "${meant}"?`,
    }),
  );
  return { value: result.data, problems: [...errors.map(({ path, message }) => error(path, message)), ...warnings] };
}
