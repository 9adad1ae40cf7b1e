import { expect, test } from "vitest";
import { BRIGHTEST, lightField } from "./lightField.ts";

function lightAt({ min, size, counts, texels }, point) {
  const [x, y, z] = point.map((value, axis) => Math.floor(((value - min[axis]) / size[axis]) * counts[axis]));
  const first = 4 * (x + counts[0] * (y + counts[1] * z));
  return [...texels.subarray(first, first + 3)].map((byte) => BRIGHTEST * (byte / 255) ** 2);
}

test("a glow keeps its colour, and falls off by about the inverse square", () => {
  const field = lightField([{ at: [1000, 5, -40], light: [1, 0, 0] }]);
  for (const away of [2, 4, 7]) {
    const [red, ...others] = lightAt(field, [1000 + away, 5, -40]);
    expect(red * away ** 2).toBeGreaterThan(0.4);
    expect(red * away ** 2).toBeLessThan(2);
    expect(others).toEqual([0, 0]);
  }
});

test("no glows are dark, and far-flung ones take no more memory", () => {
  expect(lightField([]).texels.some(Boolean)).toBe(false);
  const far = lightField([0, 50_000].map((x) => ({ at: [x, 0, x], light: [1, 1, 1] })));
  expect(far.texels.length).toBeLessThan(1_200_000);
});
