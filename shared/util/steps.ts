/**
 * Long work that can be paused, or dropped, wherever it yields. It yields the share of it that is done.
 * Do not create a generator function for each cell: V8 keeps it, and all that it closes over, until a full collection.
 */
export type Steps<Result> = Generator<number, Result, void>;

export function finish<Result>(steps: Steps<Result>, onProgress?: (share: number) => void): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

export function* followedBy<First, Result>(steps: Steps<First>, rest: (first: First) => Result): Steps<Result> {
  return rest(yield* steps);
}

export function* oneByOne<Item>(items: readonly Item[], work: (item: Item) => void): Steps<void> {
  for (const [done, item] of items.entries()) {
    yield done / items.length;
    work(item);
  }
}

/** Runs `steps` as one part of a larger job, and scales its progress to lie between two shares of that job. */
export function* between<Result>(from: number, to: number, steps: Steps<Result>): Steps<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** As `items.map`, with a pause after each `batch` of them. */
export function* mapped<Item, Result>(
  items: readonly Item[],
  batch: number,
  make: (item: Item) => Result,
): Steps<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.push(make(item)) % batch === 0) yield results.length / items.length;
  }
  return results;
}
