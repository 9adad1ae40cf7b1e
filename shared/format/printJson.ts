import { isRecord } from "./jsonValues.ts";

const LINE_WIDTH = 120;

export const definedEntries = (value: Record<string, unknown>): [string, unknown][] =>
  Object.entries(value).filter(([, child]) => child !== undefined);

export function printOnOneLine(value: unknown): string {
  if (Number.isFinite(value)) return String(value);
  if (Array.isArray(value)) return `[${value.map(printOnOneLine).join(", ")}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  let entries = "";
  for (const key of Object.keys(value)) {
    if (value[key] !== undefined) entries += `${entries && ", "}${JSON.stringify(key)}: ${printOnOneLine(value[key])}`;
  }
  return entries ? `{ ${entries} }` : "{}";
}

/** Things with ids get a line each, so that git merges two people's changes to one list. */
function holdsEntries(value: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => isRecord(item) && "id" in item);
  return isRecord(value) && Object.values(value).some(holdsEntries);
}

/** JSON as a person would lay it out, for a value that starts on a line indented by `indent`. */
export function printJson(value: unknown, indent = "", step = "  "): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (!holdsEntries(value) && indent !== "") {
    const line = printOnOneLine(value);
    if (indent.length + line.length <= LINE_WIDTH) return line;
  }
  const inner = indent + step;
  const lines = isRecord(value)
    ? definedEntries(value).map(([key, child]) => `${JSON.stringify(key)}: ${printJson(child, inner, step)}`)
    : (value as unknown[]).map((item) => printJson(item, inner, step));
  const [open, close] = isRecord(value) ? "{}" : "[]";
  return lines.length > 0 ? `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}` : open + close;
}
