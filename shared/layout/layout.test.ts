import { describe, expect, test } from "vitest";
import { builtOf, project, recipe } from "../testing/build.ts";
import { fixingsById } from "./layout.ts";

const fixings = [{ id: "eave", kind: "wallTop", at: [0.5, 1, 1], offset: [0, 0, 0.15] }];
const low = recipe("low", [{ id: "walls", at: [0, 0, 0], size: [6, 7, 8], fixings }]);
const post = recipe("post", [{ id: "shaft", at: [0, 0, 0], size: [0.2, 9, 0.2] }], "pole");

test("a fixing is placed by fractions of its part, plus its offset, turned once", () => {
  const buildings = [
    { id: "bakery", recipe: "low", at: [0, 0, -10.5] },
    { id: "turned", recipe: "low", at: [20, 1, 0], yaw: 90 },
  ];
  const placed = fixingsById(builtOf(project([low], { buildings })).layout);
  expect(placed.get("bakery/walls/eave").at).toEqual([0, 7, -6.35]);
  expect(placed.get("turned/walls/eave").at).toEqual([24.15, 8, 0]);
});

test("a building adds fixings of its own and switches off its recipe's", () => {
  const own = { id: "hook", part: "walls", kind: "service", at: [1, 0.5, 0.5] };
  const buildings = [
    { id: "a", recipe: "low", at: [0, 0, 0], fixings: [own], off: ["walls/eave"] },
    { id: "b", recipe: "low", at: [9, 0, 0] },
  ];
  expect(builtOf(project([low], { buildings })).layout.fixings.map(({ id }) => id)).toEqual([
    "a/walls/hook",
    "b/walls/eave",
  ]);
});

describe("automatic poles", () => {
  const high = {
    id: "high",
    points: [
      [0, 0],
      [80, 0],
    ],
    width: 8,
  };
  const builtWith = (cell, style = {}) =>
    builtOf(project([low, post], { streets: [high], ...cell }, { poleEvery: 20, ...style }));
  const polesOf = (built) => built.layout.buildings.filter(({ id }) => id.startsWith("@high"));
  const stations = (cell) => polesOf(builtWith(cell)).map(({ frame }) => frame.at[0]);

  test("stand along the street's edge, and are joined in a row", () => {
    const built = builtWith({});
    expect(polesOf(built).map(({ id, frame }) => [id, ...frame.at])).toEqual(
      [10, 30, 50, 70].map((x, i) => [`@high-${i}`, x, 0, -4.5]),
    );
    expect(built.stringing.cables.map(({ kind }) => kind)).toEqual(Array(9).fill("line"));
    expect(polesOf(builtWith({}, { poleEvery: 0 }))).toEqual([]);
  });

  test("a station is skipped, never shifted", () => {
    expect(stations({ buildings: [{ id: "house", recipe: "low", at: [31, 0, -7] }] })).toEqual([10, 50, 70]);
    expect(stations({ buildings: [{ id: "placed", recipe: "post", at: [53, 0, -4.5] }] })).toEqual([10, 30, 70]);
    expect(
      stations({
        streets: [
          high,
          {
            id: "cross",
            points: [
              [9, -30],
              [9, 30],
            ],
            width: 6,
          },
        ],
      }),
    ).toEqual([30, 50, 70]);
  });

  test("use the recipe that the style names", () => {
    expect(polesOf(builtWith({}, { pole: "post" }))[0].boxes.map(({ id }) => id)).toEqual(["@high-0/shaft"]);
  });

  test("follow a bend", () => {
    const poles = polesOf(
      builtWith({
        streets: [
          {
            ...high,
            points: [
              [0, 0],
              [20, 0],
              [20, 0],
              [20, 20],
            ],
          },
        ],
      }),
    );
    expect(poles.map(({ frame }) => [...frame.at, frame.yaw])).toEqual([
      [10, 0, -4.5, 0],
      [24.5, 0, 10, -90],
    ]);
  });
});
