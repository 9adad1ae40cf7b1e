// A message between threads is a copy, and every cache here goes by identity. So only what changed is sent, and the
// other side keeps the rest of its last copy.

/** A stretch of the old list that is kept, as its start and end. */
type Kept = [number, number];

export type Delta =
  { whole: unknown } | { changed: [string, Delta][]; gone: string[] } | { stretches: (Kept | { whole: unknown })[] };

type Plain = Record<string, unknown>;

const isPlain = (value: unknown): value is Plain =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function listDelta(before: unknown[], after: unknown[]): Delta {
  const stretches: (Kept | { whole: unknown })[] = [];
  let places: Map<unknown, number> | undefined;
  let open: Kept | undefined;
  let next = 0;
  for (const [index, item] of after.entries()) {
    // Most edits replace an item where it stands, which needs no search.
    if (before[next] !== item && before[next + 1] !== after[index + 1]) {
      places ??= new Map(before.map((old, place) => [old, place]));
      next = places.get(item) ?? next;
    }
    if (next >= before.length || before[next] !== item) stretches.push({ whole: item });
    else if (open?.[1] === next && open === stretches.at(-1)) open[1]++;
    else {
      open = [next, next + 1];
      stretches.push(open);
    }
    next++;
  }
  return { stretches };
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
