import type { Step } from "./problem.ts";

export type JsonPath = (string | number)[];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Reads a key, but ignores inherited ones such as "constructor". */
export const own = <Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

export const idOf = (item: unknown): unknown => (isRecord(item) ? item.id : undefined);

const indexIn = (list: unknown[], step: Step): number =>
  typeof step === "object" ? list.findIndex((item) => idOf(item) === step.id) : Number(step);

function childAt(value: unknown, step: Step): unknown {
  if (Array.isArray(value)) return value[indexIn(value, step)];
  return isRecord(value) && typeof step === "string" ? own(value, step) : undefined;
}

export const valueAt = (value: unknown, path: readonly Step[]): unknown => path.reduce(childAt, value);

/** A copy that has `child` at `path`. If what would hold it is not there, nothing changes. */
export function withValueAt<Value>(value: Value, [step, ...rest]: readonly Step[], child: unknown): Value {
  const inner = childAt(value, step);
  if (rest.length > 0 && inner === undefined) return value;
  const changed = rest.length > 0 ? withValueAt(inner, rest, child) : child;
  if (Array.isArray(value)) return (inner === undefined ? value : value.with(indexIn(value, step), changed)) as Value;
  return isRecord(value) ? { ...value, [String(step)]: changed } : value;
}

/** Names the entries along a path by their ids, where they have them, so that it outlasts edits to their lists. */
export function stepsByIds(value: unknown, path: JsonPath): Step[] {
  return path.map((step, index) => {
    const id = typeof step === "number" ? idOf(valueAt(value, path.slice(0, index + 1))) : undefined;
    return typeof id === "string" ? { id } : step;
  });
}
