import { getNodeValue } from "jsonc-parser";
import type { z } from "zod";
import { count } from "../util/count.ts";
import { didYouMean } from "../util/nearest.ts";
import { coerce, type UnknownKey } from "./coerce.ts";
import { explain } from "./explain.ts";
import { isRecord, type JsonPath, stepsByIds, valueAt } from "./jsonValues.ts";
import { locator } from "./locate.ts";
import type { DormantKey, Problem } from "./problem.ts";
import type { ProjectFile } from "./project.ts";
import { jsonSchemaOf } from "./schemaTree.ts";
import { lineAndColumn, parseSyntax } from "./syntax.ts";
import { NEWEST_VERSION } from "./versions.ts";
import { dormantUses, type Use, withoutDormant } from "./versionUses.ts";

const MOST_ERRORS_A_FILE = 20;
const MOST_WARNINGS_A_KIND = 100;

export interface ReadFile<Value> {
  /** Absent if there is an error. */
  value?: Value;
  problems: Problem[];
}

interface Remark {
  path: JsonPath;
  message: string;
}

/** Limits the number of warnings. Every key is reported once before any is reported twice. */
function someOf<Found extends { path: JsonPath }>(found: Found[], say: (one: Found) => string): Remark[] {
  const firsts = new Map(found.toReversed().map((one) => [one.path.at(-1), one]));
  const chosen = new Set([...new Set([...firsts.values(), ...found])].slice(0, MOST_WARNINGS_A_KIND));
  const remarks = found.filter((one) => chosen.has(one)).map((one) => ({ path: one.path, message: say(one) }));
  const next = found.find((one) => !chosen.has(one));
  const rest = count(found.length - chosen.size, "more key");
  return next ? [...remarks, { path: next.path, message: `from here on, ${rest} of this file are ignored` }] : remarks;
}

function sayUnknown({ path, unused }: UnknownKey): string {
  const key = String(path.at(-1));
  return `unknown key "${key}" is ignored${didYouMean(key, unused)}`;
}

function sayDormant({ path, value, isOptional }: Use): string {
  const key = path.at(-1);
  const what = value === undefined && typeof key === "number" ? "this entry" : JSON.stringify(value ?? key);
  return `${what} ${isOptional ? "is ignored" : "is not allowed"} in a file of version 1; set "version" to 2 to use it`;
}

/** What each dormant key would hold in version 2. Undefined if the file would then have an error. */
function awakened(schema: z.ZodType, value: unknown, dormant: Use[]): DormantKey[] | undefined {
  const awake = schema.safeParse(value).data;
  if (!awake) return undefined;
  return dormant.map(({ path }) => ({ path: stepsByIds(awake, path), value: valueAt(awake, path) }));
}

/** Parses one file, then validates it as its version reads it. */
export function readFile<Value>(file: ProjectFile, schema: z.ZodType<Value>): ReadFile<Value> {
  const syntax = parseSyntax(file.text);
  if ("fault" in syntax) {
    const { offset, message } = syntax.fault;
    return { problems: [{ severity: "error", file: file.path, ...lineAndColumn(file.text, offset), message }] };
  }
  const locate = locator(file, syntax.tree);
  const error = ({ path, message }: Remark): Problem => ({ severity: "error", ...locate(path), message });
  const warning = (remark: Remark): Problem => ({ ...error(remark), severity: "warning" });

  const unknown: UnknownKey[] = [];
  const value = coerce(getNodeValue(syntax.tree), jsonSchemaOf(schema), unknown);
  if (isRecord(value) && typeof value.version === "number" && value.version > NEWEST_VERSION) {
    const message = `this file is version ${value.version}, from a newer Spanwright; this one reads up to ${NEWEST_VERSION}`;
    return { problems: [error({ path: ["version"], message })] };
  }

  const dormant = dormantUses(schema, value);
  const needed = dormant.filter(({ isOptional }) => !isOptional);
  if (needed.length > 0) return { problems: someOf(needed, sayDormant).map(error) };
  const acting = withoutDormant(schema, value);
  const result = schema.safeParse(acting, { reportInput: true });
  const dormantKeys = dormant.length > 0 ? awakened(schema, value, dormant) : undefined;
  const ignored = unknown.filter(({ path }) => valueAt(acting, path) !== undefined);
  const problems = [
    ...(result.error?.issues ?? []).slice(0, MOST_ERRORS_A_FILE).map((issue) => error(explain(issue))),
    ...someOf(dormant, sayDormant).map((remark) => ({ ...warning(remark), dormantKeys })),
    ...someOf(ignored, sayUnknown).map(warning),
  ];
  return { value: result.data, problems };
}
