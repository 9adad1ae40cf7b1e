import fc from "fast-check";
import { expect, test } from "vitest";
import { STATES } from "../format/cell.ts";
import { pointAt } from "../geometry/catenary.ts";
import { roll } from "../geometry/hash.ts";
import { distance, mix } from "../geometry/vector.ts";
import { builtOf, cableIds, facingWalls, project } from "../testing/build.ts";
import { randomTown } from "../testing/randomTown.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { groundOf } from "./ground.ts";
import { passesOverStreet } from "./streets.ts";
import { hitGround } from "./surface.ts";

function hillyTown(seed) {
  const [spacing, roughness] = [2 + 10 * roll(seed, 1), 6 * roll(seed, 2)];
  const side = Math.ceil(50 / spacing);
  const height = (row, column) => roughness * (roll(seed, 9 + row * side + column) - 0.5) + column * spacing * 0.15;
  const heights = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => height(row, column)),
  );
  const ground = { origin: [-25, -25], spacing, heights };
  const town = randomTown(seed, { roofs: true, buildings: 16 });
  const buildings = town.cells[0].buildings.map((building) => {
    const [x, y, z] = building.at;
    return { ...building, at: [x, y + groundOf(ground)(x, z), z] };
  });
  return builtOf(town, { ground, buildings });
}

test("the ground is blended between samples, and level beyond the edge", () => {
  const ground = groundOf({
    origin: [-20, -20],
    spacing: 2,
    heights: [
      [0, 0.1],
      [0.2, 0.4],
    ],
  });
  expect([ground(-18, -20), ground(-20, -18), ground(-19, -19)]).toEqual([0.1, 0.2, expect.closeTo(0.175, 9)]);
  expect([ground(-99, -99), ground(99, 99), ground(99, -19)]).toEqual([0, 0.4, 0.25]);
});

test("a ray stops at the near side of a hill", () => {
  const ground = groundOf({ origin: [0, 0], spacing: 10, heights: [[0, 10, 0]] });
  expect(hitGround(ground, { origin: [-5, 4, 0], direction: [1, 0, 0] }).at).toEqual([
    expect.closeTo(4),
    expect.closeTo(4),
    0,
  ]);
  expect(hitGround(ground, { origin: [-5, 11, 0], direction: [1, 0, 0] })).toBeUndefined();
});

test("level terrain gives the cables of a flat cell", () => {
  const ground = { origin: [-10, -30], spacing: 7, heights: Array(10).fill(Array(10).fill(0)) };
  expect(cableIds(builtOf(referenceStreet(), { ground }))).toEqual(cableIds(builtOf(referenceStreet())));
});

test("a ridge that is not under the lowest point still drops a cable", () => {
  const ridge = (height) => ({ ground: { origin: [2.9, 0], spacing: 0.1, heights: [[0, height, 0]] } });
  expect(builtOf(facingWalls(20, 10, ridge(7))).stringing.dropped[0].fault).toMatchObject({
    reason: "tooLow",
    at: [expect.closeTo(3), expect.any(Number), 0],
  });
  expect(cableIds(builtOf(facingWalls(20, 10, ridge(5))))).toHaveLength(1);
});

test("automatic poles stand on the ground", () => {
  const cell = {
    streets: [
      {
        id: "s",
        points: [
          [0, 0],
          [40, 0],
        ],
        width: 6,
      },
    ],
    ground: { origin: [0, 0], spacing: 40, heights: [[0, 8]] },
  };
  expect(builtOf(project([], cell, { poleEvery: 20 })).layout.buildings.map(({ frame }) => frame.at[1])).toEqual([
    2, 6,
  ]);
});

test("over random terrain, no cable hangs under its clearance", () => {
  let seen = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { layout, shapes } = hillyTown(seed);
      for (const { curve } of shapes("broken")) {
        const points = Array.from({ length: 201 }, (_, i) => pointAt(curve, i / 200));
        const least = Math.min(...points.map(([x, y, z]) => y - layout.ground(x, z)));
        expect(least).toBeGreaterThan((passesOverStreet(layout.streets, curve.a, curve.b) ? 5 : 3) - 1e-5);
        seen++;
      }
    }),
    { seed: 7, numRuns: 40 },
  );
  expect(seen).toBeGreaterThan(500);
});

test("over random terrain, nothing is under the ground", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { layout, shapes } = hillyTown(seed);
      let least = Number.POSITIVE_INFINITY;
      for (const { points } of STATES.flatMap(shapes).flatMap(({ pieces }) => pieces)) {
        for (let i = 1; i < points.length; i++) {
          const steps = Math.ceil(distance(points[i - 1], points[i]) / 0.1) + 1;
          for (let step = 0; step <= steps; step++) {
            const [x, y, z] = mix(points[i - 1], points[i], step / steps);
            least = Math.min(least, y - layout.ground(x, z));
          }
        }
      }
      expect(least).toBeGreaterThan(-1e-3);
    }),
    { seed: 8, numRuns: 40, endOnFailure: true },
  );
});
