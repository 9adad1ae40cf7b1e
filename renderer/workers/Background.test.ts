import { expect, onTestFinished, test } from "vitest";
import { Background, isAnyBackgroundBusy } from "./Background.ts";
import { channelThread } from "./testing/channelThread.ts";

/** The job pauses at every step. */
function backgroundFor(makeJob) {
  const background = new Background(() => channelThread(makeJob(), { sliceMs: 0, graceMs: 0 }));
  onTestFinished(() => background.stop());
  return background;
}

const counting = (begun) => () =>
  function* ({ steps }) {
    begun.push(steps);
    for (let step = 0; step < steps; step++) yield step / steps;
    return { steps };
  };

test("a job reports its progress and gives its result", async () => {
  const shares = [];
  const result = backgroundFor(counting([])).run({ steps: 4 }, (share) => shares.push(share));
  expect(isAnyBackgroundBusy()).toBe(true);
  expect(await result).toEqual({ steps: 4 });
  expect(shares).toEqual([0, 0.25, 0.5, 0.75]);
  expect(isAnyBackgroundBusy()).toBe(false);
});

test("a later input ends the work in hand, and those in between are never begun", async () => {
  const begun = [];
  const background = backgroundFor(counting(begun));
  const results = await Promise.all([Number.POSITIVE_INFINITY, 2, 3].map((steps) => background.run({ steps })));
  expect(results).toEqual([undefined, undefined, { steps: 3 }]);
  expect(begun).toEqual([Number.POSITIVE_INFINITY, 3]);
});

test("what a job gives again is the same object, and its typed arrays are moved only once", async () => {
  const kept = { positions: new Float32Array([1, 2, 3]) };
  const background = backgroundFor(
    () =>
      function* (number) {
        yield 0;
        return { kept, number };
      },
  );
  const first = await background.run(1);
  const second = await background.run(2);
  expect(second.number).toBe(2);
  expect(second.kept).toBe(first.kept);
  expect([[...second.kept.positions], kept.positions.length]).toEqual([[1, 2, 3], 0]);
});

test.each([
  ["of their own", (size) => [1, 2, 3].map(() => new Uint8Array(size))],
  [
    "that share memory",
    (size, all = new Uint8Array(3 * size)) => [0, 1, 2].map((i) => all.subarray(i * size, (i + 1) * size)),
  ],
])("a result of many megabytes arrives whole, with arrays %s", async (_, arraysOf) => {
  const background = backgroundFor(
    () =>
      function* (size) {
        yield 0;
        return { size, tiles: arraysOf(size).map((bytes, index) => ({ bytes: bytes.fill(index + 1) })) };
      },
  );
  await background.run(1);
  const { size, tiles } = await background.run(5e6);
  expect([size, ...tiles.map(({ bytes }) => [bytes.length, bytes.at(-1)])]).toEqual([
    5e6,
    [5e6, 1],
    [5e6, 2],
    [5e6, 3],
  ]);
});

test("a failure is thrown with its cause, and the next run has a new worker", async () => {
  const background = backgroundFor(() => {
    let runs = 0;
    return function* ({ fails }) {
      yield runs++;
      if (fails) throw new Error("no such recipe");
      return runs;
    };
  });
  await expect(background.run({ fails: true })).rejects.toThrow("no such recipe");
  expect(await background.run({ fails: false })).toBe(1);
});

test("stopping ends every run, and it can be used again", async () => {
  const background = backgroundFor(counting([]));
  const runs = [50, 60].map((steps) => background.run({ steps }));
  background.stop();
  expect(await Promise.all(runs)).toEqual([undefined, undefined]);
  expect(await background.run({ steps: 1 })).toEqual({ steps: 1 });
});
