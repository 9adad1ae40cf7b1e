import type { z } from "zod";
import { didYouMean } from "../util/nearest.ts";
import type { JsonPath } from "./jsonValues.ts";

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  number: "a number",
  int: "a whole number",
  string: "text in quotes",
  boolean: "true or false",
  array: "a list in [ ]",
  tuple: "a list in [ ]",
  object: "an object in { }",
  record: "an object in { }",
};

function show(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  const text = typeof value === "number" ? String(value) : JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

function explainBound(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): string {
  const { input, inclusive } = issue;
  const small = issue.code === "too_small";
  const bound = small ? issue.minimum : issue.maximum;
  if (Array.isArray(input)) return `has ${input.length} entries, but ${small ? "needs" : "the limit is"} ${bound}`;
  if (typeof input === "string") return small ? issue.message : `is over the limit of ${bound} characters`;
  const relation = small ? (inclusive ? "at least" : "more than") : inclusive ? "at most" : "less than";
  return `must be ${relation} ${bound}, but is ${show(input)}`;
}

function cause(issue: Issue): string {
  const { input } = issue;
  if (input === undefined && issue.code !== "custom") return "is missing";
  if (typeof input === "number" && !Number.isFinite(input)) return "a number must be finite";
  switch (issue.code) {
    case "invalid_type":
      return `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}, but found ${show(input)}`;
    case "too_small":
    case "too_big":
      return explainBound(issue);
    case "invalid_value": {
      const words = issue.values.map(String);
      return `expected ${issue.values.map(show).join(" or ")}, but found ${show(input)}${typeof input === "string" ? didYouMean(input, words) : ""}`;
    }
    case "invalid_format":
      return `${issue.message}, but found ${show(input)}`;
    default:
      return issue.message;
  }
}

/** Puts a validation issue in plain words. Of a union's branches, it follows the one that came closest. */
export function explain(issue: Issue, parent: JsonPath = []): { path: JsonPath; message: string } {
  const path = [...parent, ...(issue.path as JsonPath)];
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return { path, message: cause(issue) };
  const wrongType = (branch: Issue[]): boolean => branch[0].code === "invalid_type" && branch[0].path.length === 0;
  const missing = (branch: Issue[]): number => branch.filter(({ input }) => input === undefined).length;
  const closest = issue.errors.toSorted((a, b) => +wrongType(a) - +wrongType(b) || missing(a) - missing(b))[0];
  return explain(closest[0], path);
}
