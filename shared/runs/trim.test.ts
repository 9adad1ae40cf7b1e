import { expect, test } from "vitest";
import { subdivided } from "../geometry/polyline.ts";
import { builtOf, project, recipe } from "../testing/build.ts";
import { findingsOf, shapesOfRun } from "../testing/dressing.ts";

const SHOP = recipe("shop", [
  { id: "walls", at: [0, 0, -4], size: [6, 7, 8] },
  { id: "step", at: [0, 0, 0.75], size: [2, 0.3, 1.5], collides: false },
  { id: "awning", at: [0, 3, 0.75], size: [2, 0.2, 1.5], collides: false },
]);
const shopWith = (cell) =>
  project([SHOP], { mess: 0, buildings: [{ id: "shop", recipe: "shop", at: [0, 0, 0] }], ...cell });
const along = (y) => ({ id: "feed", points: [-4, 4].map((x) => [x, y, 0.7]) });
const runLine = (whole) => shapesOfRun(builtOf(whole), "feed", "taut")[0].pieces[0].points;
const lowestInMiddle = (line) => Math.min(...subdivided(line, 0.02).flatMap(([x, y]) => (Math.abs(x) < 0.95 ? y : [])));

test("a draped run and a draped wire lie over a step that does not collide", () => {
  const draped = { ...along(0.05), stretches: ["drape"] };
  const wire = builtOf(shopWith({ wires: [draped] })).wires[0].stretches[0].master;
  for (const line of [runLine(shopWith({ runs: [draped] })), wire]) {
    expect(lowestInMiddle(line)).toBeGreaterThan(0.3);
    expect(lowestInMiddle(line)).toBeLessThan(0.45);
  }
});

test("a hanging run sags no further than an awning that does not collide", () => {
  const lowest = lowestInMiddle(runLine(shopWith({ runs: [{ ...along(3.8), sags: [0.09] }] })));
  expect(lowest).toBeGreaterThan(3.2);
  expect(lowest).toBeLessThan(3.3);
});

test("a run that is aimed through such a part keeps its sag, and is no problem", () => {
  const whole = shopWith({ runs: [{ ...along(3.1), sags: [0.1] }] });
  expect([lowestInMiddle(runLine(whole)), findingsOf(whole)]).toEqual([expect.closeTo(2.3, 1), []]);
});
