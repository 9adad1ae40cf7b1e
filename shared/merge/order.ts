import { compareText } from "../util/ids.ts";

/** The keys that only this side has, under the shared key that they follow. */
function runsOf(keys: readonly string[], shared: ReadonlySet<string>): Map<string | undefined, string[]> {
  let run: string[] = [];
  const runs = new Map<string | undefined, string[]>([[undefined, run]]);
  for (const key of keys) {
    if (shared.has(key)) {
      run = [];
      runs.set(key, run);
    } else run.push(key);
  }
  return runs;
}

/** Each run keeps its order, and two sorted runs give a sorted one. */
function interleaved(ours: readonly string[], theirs: readonly string[]): string[] {
  let [i, j] = [0, 0];
  return Array.from({ length: ours.length + theirs.length }, () =>
    j === theirs.length || (i < ours.length && compareText(ours[i], theirs[j]) < 0) ? ours[i++] : theirs[j++],
  );
}

/** All the keys of both sides, in the order of the side that changed the order. An addition stays by its neighbour. */
export function mergeOrder(base: readonly string[], ours: readonly string[], theirs: readonly string[]): string[] {
  const [inBase, inTheirs] = [new Set(base), new Set(theirs)];
  const shared = new Set(ours.filter((key) => inTheirs.has(key)));
  const before = base.filter((key) => shared.has(key));
  const isOursAsBefore = [...shared].filter((key) => inBase.has(key)).every((key, index) => key === before[index]);
  const backbone = isOursAsBefore && before.length > 0 ? theirs.filter((key) => shared.has(key)) : [...shared];
  const [ourRuns, theirRuns] = [ours, theirs].map((keys) => runsOf(keys, shared));
  return [undefined, ...backbone].flatMap((key) => [
    ...(key === undefined ? [] : [key]),
    ...interleaved(ourRuns.get(key) ?? [], theirRuns.get(key) ?? []),
  ]);
}
