import fc from "fast-check";
import { expect, test } from "vitest";
import { cellSchema } from "../format/cell.ts";
import { recipeSchema } from "../format/recipe.ts";
import { containsPoint } from "../geometry/solid.ts";
import { layOut } from "./layout.ts";
import { streetStart } from "./streetViews.ts";
import { BODY_RADIUS, EYE_HEIGHT, hasRoomToStand, walk } from "./walking.ts";

/** Each box is [at, size, yaw]. */
function site(boxes, streets = []) {
  const recipes = boxes.map(([, size], i) =>
    recipeSchema.parse({ version: 1, id: `r${i}`, kind: "building", parts: [{ id: "box", at: [0, 0, 0], size }] }),
  );
  const buildings = boxes.map(([at, , yaw], i) => ({ id: `b${i}`, recipe: `r${i}`, at, yaw }));
  const cell = cellSchema.parse({ version: 1, id: "c", style: "house", mess: 0, seed: 0, buildings, streets });
  return layOut(cell, recipes, { poleEvery: 0 });
}

const box = (x, y, z, width, height, depth, yaw = 0) => [[x, y, z], [width, height, depth], yaw];

test("one long step stops at a thin wall, and slides along it", () => {
  const [x, y, z] = walk(site([box(0, 0, 5, 100, 3, 0.02)]), [0, 0, 0], 6, 20);
  expect(x).toBeCloseTo(6);
  expect(y).toBe(0);
  expect(z).toBeCloseTo(4.99 - BODY_RADIUS);
});

test("a walker passes under an arch, and up and down a low step", () => {
  const layout = site([box(0, 2.2, 3, 4, 1, 1), box(0, 0, 8, 4, 0.3, 2)]);
  const onStep = walk(layout, [0, 0, 0], 0, 8);
  expect(onStep[1]).toBeCloseTo(0.3);
  expect(onStep[2]).toBeCloseTo(8);
  expect(walk(layout, onStep, 0, 4)[1]).toBe(0);
});

test("a gap narrower than the body cannot be squeezed through", () => {
  const layout = site([box(-5.25, 0, 5, 10, 3, 2), box(5.25, 0, 5, 10, 3, 2)]);
  expect(walk(layout, [0, 0, 0], 0, 12)[2]).toBeLessThan(4);
});

test("one who is inside a box can walk out", () => {
  expect(walk(site([box(0, 0, 0, 4, 3, 4)]), [0, 0, 0], 0, 6)[2]).toBeGreaterThan(5.9);
});

test("feet follow the ground", () => {
  const layout = { ...site([]), ground: (x) => x / 2 };
  expect(walk(layout, [0, 0, 0], 4, 0)[1]).toBeCloseTo(2);
});

test("no walk among turned boxes ends in one", () => {
  const between = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10);
  const boxes = fc.array(
    fc
      .tuple(between(-8, 8), between(-8, 8), between(0.1, 6), between(0.1, 6), between(0, 360))
      .map(([x, z, width, depth, yaw]) => box(x, 0, z, width, 3, depth, yaw)),
    { minLength: 4, maxLength: 10 },
  );
  fc.assert(
    fc.property(boxes, fc.array(fc.tuple(between(-9, 9), between(-9, 9))), (placed, steps) => {
      const layout = site(placed);
      let feet = [0, 0, 0];
      fc.pre(hasRoomToStand(layout, feet));
      for (const [dx, dz] of steps) {
        feet = walk(layout, feet, dx, dz);
        expect(layout.boxes.items.some((solid) => containsPoint(solid, [feet[0], 1, feet[2]]))).toBe(false);
      }
    }),
  );
});

test("a walk starts on the street where the houses begin, clear of what blocks it", () => {
  const points = [
    [500, -100],
    [500, 100],
  ];
  const layout = site([box(500, 0, -100, 3, 3, 3), box(510, 0, 0, 8, 7, 8)], [{ id: "s", points, width: 8 }]);
  const { eye, target } = streetStart(layout);
  expect(eye.slice(0, 2)).toEqual([500, EYE_HEIGHT]);
  expect(hasRoomToStand(layout, [eye[0], 0, eye[2]])).toBe(true);
  expect(target[2]).toBeGreaterThan(eye[2]);
  const open = site([box(510, 0, 0, 8, 7, 8)], [{ id: "s", points, width: 8 }]);
  expect(streetStart(open).eye[2]).toBeGreaterThan(-15);
});

test("without a street, a walk starts in front of the buildings", () => {
  const { eye, target } = streetStart(site([box(30, 0, 0, 8, 7, 8)]));
  expect(eye[0]).toBe(30);
  expect(eye[2]).toBeGreaterThan(4);
  expect(target[2]).toBeLessThan(eye[2]);
});
