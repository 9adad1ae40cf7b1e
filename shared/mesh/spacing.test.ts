import { expect, test } from "vitest";
import { spotsIn } from "./spacing.ts";

const stepsOf = (spots) => spots.slice(1).map(({ share }, i) => share - spots[i].share);

test("without scatter a row is even", () => {
  expect(spotsIn(7, 4, { scatter: 0, size: 0.3 })).toMatchObject(
    [0.125, 0.375, 0.625, 0.875].map((share) => ({ share, size: 0.3 })),
  );
});

test("with scatter it has gaps, clusters and varied sizes, and stays on its cable", () => {
  for (let row = 0; row < 50; row++) {
    const spots = spotsIn(row, 30, { scatter: 1, size: 0.3 });
    const sizes = spots.map(({ size }) => size);
    expect(Math.max(...stepsOf(spots))).toBeGreaterThan(2 / 30);
    expect(Math.min(...stepsOf(spots))).toBeLessThan(0.7 / 30);
    expect(Math.max(...sizes) / Math.min(...sizes)).toBeGreaterThan(1.3);
    expect(spots.filter(({ share }) => share < 0 || share > 1)).toEqual([]);
  }
});
