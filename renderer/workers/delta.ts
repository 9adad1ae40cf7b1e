// A message between threads is a copy, and every cache here goes by identity. So only what changed is sent, and the
// other side keeps the rest of its last copy.
import { commonEnds } from "../../shared/util/differences.ts";

/** A stretch of the old list that is kept, as its start and end. */
type Kept = [number, number];

export type Delta =
  { whole: unknown } | { changed: [string, Delta][]; gone: string[] } | { stretches: (Kept | { whole: unknown })[] };

type Plain = Record<string, unknown>;

const isPlain = (value: unknown): value is Plain =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function listDelta(before: unknown[], after: unknown[]): Delta {
  const [head, tail] = commonEnds(before, after);
  const places = new Map(before.slice(head, before.length - tail).map((item, i) => [item, head + i]));
  const stretches: (Kept | { whole: unknown })[] = [[0, head]];
  for (const item of after.slice(head, after.length - tail)) {
    const place = places.get(item);
    const last = stretches[stretches.length - 1];
    if (place === undefined) stretches.push({ whole: item });
    else if (Array.isArray(last) && last[1] === place) last[1]++;
    else stretches.push([place, place + 1]);
  }
  return { stretches: [...stretches, [before.length - tail, before.length]] };
}

/** What turns `before` into `after`. Neither may have been changed in place. */
export function deltaBetween(before: unknown, after: unknown): Delta {
  if (Array.isArray(before) && Array.isArray(after) && typeof after[0] === "object") return listDelta(before, after);
  if (!isPlain(before) || !isPlain(after)) return { whole: after };
  const changed: [string, Delta][] = [];
  for (const key of Object.keys(after)) {
    if (!Object.hasOwn(before, key)) changed.push([key, { whole: after[key] }]);
    else if (before[key] !== after[key]) changed.push([key, deltaBetween(before[key], after[key])]);
  }
  return { changed, gone: Object.keys(before).filter((key) => !Object.hasOwn(after, key)) };
}

export function applyDelta(before: unknown, delta: Delta): unknown {
  if ("whole" in delta) return delta.whole;
  if ("stretches" in delta) {
    const pieces = delta.stretches.map((each) =>
      "whole" in each ? [each.whole] : (before as unknown[]).slice(...each),
    );
    return pieces.flat();
  }
  const old = before as Plain;
  const changed = delta.changed.map(([key, inner]) => [key, applyDelta(old[key], inner)]);
  const after = { ...old, ...Object.fromEntries(changed) };
  for (const key of delta.gone) delete after[key];
  return after;
}

/** The memory behind every typed array in a value. */
export function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === "object" && value !== null) {
    for (const inner of value instanceof Map ? value.values() : Object.values(value)) buffersIn(inner, found);
  }
  return found;
}
