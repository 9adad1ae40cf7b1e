import PQueue from "p-queue";

const turns = new PQueue({ concurrency: 1 });

/** Saving, reloading and opening take turns, since each starts from what the one before left on disk. */
export const inTurn = <Value>(work: () => Promise<Value>): Promise<Value> => turns.add(work);
