import { expect, test } from "vitest";
import { curveWithBend } from "../geometry/catenary.ts";
import { subdivided } from "../geometry/polyline.ts";
import { times } from "../util/times.ts";
import { restingPoints } from "./resting.ts";

const curve = curveWithBend([0, 6, 0], [20, 6, 0], 0.05);

/** The most metres by which a long half is under a floor, wherever in the first two metres that begins. */
function deepestIn(floor) {
  const depths = times(40, (i) => {
    const heightAt = ([x]) => floor(x - 0.15 - i / 20);
    return subdivided(restingPoints(curve, 15, 0.025, heightAt), 0.005).map((point) => heightAt(point) - point[1]);
  });
  return depths.flat().reduce((most, depth) => Math.max(most, depth));
}

test("a half lies over a garden wall that stands where it would curve onto the ground", () => {
  const wall = (x) => (x > 0 && x < 0.3 ? 1.4 : 0);
  const at = (start) => restingPoints(curve, 15, 0.025, ([x]) => wall(x - start));
  for (const start of [0.36, 0.75, 0.9])
    expect(subdivided(at(start), 0.005).filter(([x, y]) => y < wall(x - start))).toEqual([]);
});

test("a half climbs a roof that begins between two looks at the floor", () => {
  expect(deepestIn((x) => Math.min(Math.max(0, 2 * (x - 1.5)), 1))).toBeLessThan(0.06);
});
