import { describe, expect, test } from "vitest";
import { insertRoutePoint, moveRoutePoint, removeRoutePoint } from "../edits/routes.ts";
import { cellFileSchema } from "../export/cellFileSchema.ts";
import { cellJson } from "../export/cellJson.ts";
import { pointAt } from "../geometry/catenary.ts";
import { roll, rollBetween } from "../geometry/hash.ts";
import { subdivided, trimmed } from "../geometry/polyline.ts";
import { direction, dot, polylineLength, round } from "../geometry/vector.ts";
import { cellBuilder } from "../pipeline/builtCell.ts";
import { shapeCable } from "../shapes/shapeCable.ts";
import { builtOf, recipe } from "../testing/build.ts";
import { findingsOf, fixed, furthestFromSurfaces, HOUSE, oneRun, shapesOfRun } from "../testing/dressing.ts";

const piecesOf = (built, state) =>
  built.runs[0].stretches.map(({ cables }) => shapeCable(cables[0], state, built.layout, built.style).pieces);

describe("a hugging stretch", () => {
  test.each([
    ["down a wall and over its sill", [0, 6, -6], [2, 0.5, -6], 6.6],
    ["round a corner", [1, 2, -6], [3, 2, -9], 5.2],
    ["to the back of a house", [2, 2, -6], [2, 2, -14], 10.3],
    ["across the street", [0, 2, -6], [1, 2, 6], 16.3],
    ["on to a roof", [0, 5, -6], [1, 7, -9], 5.4],
  ])("goes %s", (_, a, b, longest) => {
    const whole = oneRun([a, b], { stretches: ["hug"] });
    const built = builtOf(whole);
    const [[{ role, points }]] = piecesOf(built, "taut");
    expect(findingsOf(whole)).toEqual([]);
    expect([role, points[0], points.at(-1)]).toEqual(["hug", a, b]);
    expect(furthestFromSurfaces(points, built.layout)).toBeLessThan(0.1);
    expect(built.layout.obstacles.hit(points)).toBeUndefined();
    expect(polylineLength(points)).toBeLessThan(longest);
    expect(piecesOf(built, "fallen")).toEqual(piecesOf(built, "taut"));
  });

  test("between two walls of a room keeps to the walls, and its bundle stays apart in the corner", () => {
    const room = recipe("room", [
      { id: "north", at: [0, 0, -4], size: [12, 3, 0.2] },
      { id: "east", at: [6, 0, 0], size: [0.2, 3, 8] },
    ]);
    const whole = oneRun(
      [
        [-4, 1.2, -3.85],
        [5.85, 1.2, 0],
      ],
      { stretches: ["hug"], bundle: 3 },
      { buildings: [{ id: "room", recipe: "room", at: [0, 0, 0] }] },
    );
    const built = builtOf({ ...whole, recipes: [room] });
    const [beside, points] = built.runs[0].stretches[0].cables.map(({ lies }) => lies.taut.pieces[0].points);
    const inCorner = subdivided(beside, 0.02).filter(([x, , z]) => x > 5 && z < -3);
    expect(Math.min(...inCorner.map(([, y]) => Math.abs(y - 1.2)))).toBeGreaterThan(0.04);
    expect(points.map(([, y]) => y)).toEqual(points.map(() => expect.closeTo(1.2, 2)));
    expect(polylineLength(points)).toBeCloseTo(13.7, 0);
  });

  test("finds a way between any two places on a turned house, and so does its bundle", () => {
    const buildings = [{ id: "bakery", recipe: "house", at: [0, 0, 0], yaw: 27 }];
    for (let seed = 0; seed < 40; seed++) {
      const onWall = (n) => {
        const [across, y, side] = [
          rollBetween(seed, n, -2.9, 2.9),
          rollBetween(seed, n + 1, 0.1, 6.9),
          Math.floor(roll(seed, n + 2) * 3),
        ];
        return {
          building: "bakery",
          at: [
            [3, y, across],
            [-3, y, across],
            [across, y, -4],
          ][side],
        };
      };
      const built = builtOf(oneRun([onWall(0), onWall(3)], { stretches: ["hug"], bundle: 3 }, { buildings }));
      expect(built.runs[0].stretches[0].snag, `seed ${seed}`).toBeUndefined();
      for (const { pieces } of shapesOfRun(built, "feed"))
        expect(furthestFromSurfaces(pieces[0].points, built.layout), `seed ${seed}`).toBeLessThan(0.1);
    }
  });

  test.each([6, 3.1])("from %d m up goes over a sill that does not collide", (height) => {
    const whole = oneRun(
      [
        [0, height, -5.95],
        [0, 1, -5.95],
      ],
      { stretches: ["hug"], bundle: 2 },
    );
    const parts = HOUSE.parts.map((part) => ({ ...part, collides: part.id === "walls" }));
    const built = builtOf({ ...whole, recipes: [{ ...HOUSE, parts }] });
    const { obstacles } = builtOf(whole).layout;
    expect(built.runs[0].stretches[0].snag).toBeUndefined();
    for (const { pieces } of shapesOfRun(built, "feed")) {
      expect(obstacles.hit(trimmed(pieces[0].points, 0.25))).toBeUndefined();
      expect(furthestFromSurfaces(pieces[0].points, { obstacles })).toBeLessThan(0.1);
    }
  });

  test("with nothing to hug is drawn straight, and is a problem with a fix", () => {
    const whole = oneRun(
      [
        [0, 5, -6],
        [0, 5, 0],
      ],
      { stretches: ["hug"] },
    );
    expect(piecesOf(builtOf(whole), "taut")[0][0].points).toEqual([
      [0, 5, -6],
      [0, 5, 0],
    ]);
    expect(findingsOf(whole)).toMatchObject([{ severity: "warning", at: [0, 5, 0] }]);
    expect(findingsOf(fixed(whole))).toEqual([]);
  });
});

test("a stretch that hangs just over the ground does not sink into it", () => {
  const built = builtOf(
    oneRun([
      [-1, 0.05, 0],
      [1.5, 0.05, 0],
    ]),
  );
  for (const state of ["taut", "slack"])
    expect(Math.min(...piecesOf(built, state)[0][0].points.map(([, y]) => y))).toBeGreaterThan(built.style.radius);
});

test("a draped stretch lies in loose curves, and over what is in its way", () => {
  const whole = oneRun(
    [
      [2, 0.5, -5.9],
      [2, 0, 4],
    ],
    { stretches: ["drape"] },
  );
  whole.recipes.push(recipe("crate", [{ id: "box", at: [0, 0, 0], size: [3, 1, 1.5] }], "prop"));
  whole.cells[0].buildings.push({ id: "crate", recipe: "crate", at: [2, 0, 0], yaw: 0 });
  const built = builtOf(whole);
  const [[{ role, points }]] = piecesOf(built, "slack");
  expect([role, findingsOf(whole), built.layout.obstacles.hit(points)]).toEqual(["lie", [], undefined]);
  expect(Math.max(...points.map(([, y]) => y))).toBeCloseTo(1.025, 1);
  expect(Math.max(...points.map(([x]) => Math.abs(x - 2)))).toBeGreaterThan(0.15);
  const resting = subdivided(points, 0.05).map((p) => built.layout.obstacles.beneath(p).distance < 0.08);
  expect(resting.filter(Boolean).length / resting.length).toBeGreaterThan(0.7);
});

test("a draped bundle that leaves from under an eave stays apart, and has no sharp corner", () => {
  const whole = oneRun(
    [
      [0, 2.9, -5.95],
      [1, 0.05, 0],
    ],
    { stretches: ["drape"], bundle: 3 },
  );
  const lines = shapesOfRun(builtOf(whole), "feed").map(({ pieces }) => pieces[0].points);
  expect(findingsOf(whole)).toEqual([]);
  const middles = lines.map((line) => line.find(([, , z]) => z > -2.5)[0]).sort((p, q) => p - q);
  expect(middles[2] - middles[0]).toBeGreaterThan(0.05);
  for (const line of lines) {
    const turns = line.slice(2).map((p, i) => dot(direction(line[i], line[i + 1]), direction(line[i + 1], p)));
    expect(Math.min(...turns)).toBeGreaterThan(0.8);
  }
});

describe("a hanging stretch", () => {
  const line = [
    [0, 1, -6],
    [0, 1, 6],
  ];

  test("may hang low, and sags no further than the ground", () => {
    const whole = oneRun(line, { fate: "hold" });
    const lowest = (state) => pointAt(shapesOfRun(builtOf(whole), "feed", state)[0].curve, 0.5)[1];
    expect(findingsOf(whole)).toEqual([]);
    expect(lowest("taut")).toBeGreaterThan(0.5);
    expect(lowest("broken")).toBeLessThan(0.3);
    expect(pointAt(builtOf(oneRun(line, { sags: [0.5] })).shapes("taut")[0].curve, 0.5)[1]).toBeGreaterThanOrEqual(0);
  });

  test("breaks, has its own sag, and fans out as a bundle", () => {
    const built = builtOf(
      oneRun(
        [
          [0, 6, -6],
          [0, 6, 6],
        ],
        { sags: [0.1], bundle: 3, fate: "break" },
      ),
    );
    expect(
      built
        .shapes("slack")
        .map(({ curve }) => round(curve.sag, 3))
        .sort(),
    ).toEqual([0.1, 0.11, 0.12]);
    expect(built.liveEnds("broken")).toHaveLength(3);
  });

  test("through a house is a problem, which hugging puts right", () => {
    const whole = oneRun([
      [0, 2, -6],
      [0, 2, -14],
    ]);
    expect(findingsOf(whole)[0].message).toMatch(/passes through bakery\/walls at \(0, 2, -6/);
    expect(findingsOf(fixed(whole))).toEqual([]);
  });
});

test("a run that ends in another cell follows that cell", () => {
  const whole = oneRun([{ fixing: "bakery/walls/eave" }, { cell: "next", fixing: "mill/walls/eave" }]);
  const next = (x) => ({
    ...whole.cells[0],
    id: "next",
    runs: undefined,
    buildings: [{ id: "mill", recipe: "house", at: [x, 0, -10], yaw: 0 }],
  });
  const build = cellBuilder();
  const endWith = (x) =>
    build({ ...whole, cells: [whole.cells[0], next(x)] }, whole.cells[0]).stringing.cables[0].to.at;
  expect([endWith(40), endWith(45)]).toEqual([
    [40, 7, -5.85],
    [45, 7, -5.85],
  ]);
  expect(findingsOf(whole)).toMatchObject([{ severity: "error", message: 'there is no cell "next"' }]);
});

test("each stretch is exported as a cable, and its ends as fixings", () => {
  const built = builtOf(
    oneRun([{ fixing: "bakery/walls/eave" }, [2, 0.5, -5.9], [2, 0, 4]], {
      stretches: ["hug", "drape"],
      style: "meat",
    }),
  );
  const file = cellFileSchema.parse(JSON.parse(cellJson(built, { points: true })));
  const at = (id) => file.fixings.find((fixing) => fixing.id === id).at;
  expect(
    file.cables
      .map(({ kind, run, style, to, states }) => [states.fallen.pieces[0].role, kind, run, style, at(to)])
      .sort(),
  ).toEqual([
    ["hug", "run", "feed", "meat", [2, 0.5, -5.9]],
    ["lie", "run", "feed", "meat", [2, 0, 4]],
  ]);
  expect([file.version, file.otherStyles[0].nodes.slack]).toEqual([2, "cables_slack_meat_node"]);
});

test("moving a point routes and meshes only the stretches beside it", () => {
  const whole = oneRun(
    [
      [0, 6, -6],
      [2, 1, -6],
      [2, 0, 0],
      [2, 2, 6],
    ],
    { stretches: ["hug", "drape"] },
    { mess: 1 },
  );
  const build = cellBuilder();
  const before = build(whole, whole.cells[0]).tiles("taut");
  const moved = moveRoutePoint("town", "runs", "feed", 3, [1, 2, 6])(whole);
  const after = build(moved, moved.cells[0]).tiles("taut");
  expect(after.map((tile) => before.includes(tile))).toEqual([true, true, true, false]);
  expect(after).toEqual(builtOf(moved).tiles("taut"));
});

test("a stretch keeps its kind and sag as points come and go", () => {
  const whole = oneRun(
    [
      [0, 6, -6],
      [2, 1, -6],
      [2, 2, 6],
    ],
    { stretches: ["hug"], sags: [null, 0.1] },
  );
  const split = insertRoutePoint("town", "runs", "feed", 1, [1, 4, -6])(whole);
  expect(split.cells[0].runs[0]).toMatchObject({ stretches: ["hug", "hug", "hang"], sags: [null, null, 0.1] });
  expect(removeRoutePoint("town", "runs", "feed", 0)(whole).cells[0].runs[0]).toEqual({
    id: "feed",
    points: [
      [2, 1, -6],
      [2, 2, 6],
    ],
    sags: [0.1],
  });
});
