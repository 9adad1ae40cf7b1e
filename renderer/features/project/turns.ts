let last: Promise<unknown> = Promise.resolve();

/** Saving, reloading and opening take turns, since each starts from what the one before left on disk. */
export function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = last.then(work);
  last = done.catch(() => undefined);
  return done;
}
