export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Each one's median time. They take turns, so that a busy machine slows them alike. `prepare` is not timed. */
export function race(rounds: number, ...prepares: (() => () => unknown)[]): number[] {
  const times = prepares.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    prepares.forEach((prepare, i) => {
      times[i].push(milliseconds(prepare()));
    });
  }
  return times.map((list) => median(list.slice(rounds >> 2)));
}

/** Of all of this process's threads so far. Unlike the clock, it does not count time that other programs took. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1_000;
}
