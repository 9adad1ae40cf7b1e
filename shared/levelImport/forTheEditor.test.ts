import { expect, it } from "vitest";
import { headroomOf, isIndoors } from "../layout/indoors.ts";
import { hitGround, hitParts } from "../layout/surface.ts";
import { box, COTTAGE, cottages, GROUND, importLevel, joined } from "../testing/levels.ts";
import { sceneOfObjects } from "../testing/scenes.ts";
import { withJoined } from "./choices.ts";
import { NO_CHOICES, objectsOf } from "./levelObjects.ts";
import { looksLikeLevel } from "./looksLikeLevel.ts";
import { readLevel } from "./readLevel.ts";
import { rolesUnder, treeOf } from "./treeRows.ts";

const read = (objects, options = {}) => readLevel(sceneOfObjects(objects, options));
const INN = { name: "Inn", boxes: COTTAGE };
const ROOM = [
  { name: "Floor", boxes: [box([0, -0.2, 0], [12, 0.2, 12])] },
  { name: "Ceiling", boxes: [box([0, 4, 0], [12, 0.2, 12])] },
  ...[-6, 6].map((z) => ({ name: "Wall", boxes: [box([0, 0, z], [12, 4, 0.2])] })),
];

it.each([
  ["a street", [GROUND, ...cottages()], true],
  ["houses with no ground", cottages(), true],
  ["one joined mesh", [joined("Mesh", [GROUND, ...cottages()])], true],
  ["a room", ROOM, true],
  ["a house", [INN], false],
  ["a house in centimetres", [{ ...INN, scale: [100, 100, 100] }], false],
  ["a house on its plot", [INN, { name: "Ground", boxes: [box([0, -0.2, 0], [10, 0.2, 10])] }], false],
  ["a house and its sign", [INN, { name: "Sign", boxes: [box([6, 0, 0], [1, 2, 0.1])] }], false],
])("tells whether %s is a level", (_, objects, isLevel) => expect(looksLikeLevel(read(objects))).toBe(isLevel));

it("lists a scene down to its objects, and joined ones once", () => {
  const scene = read([GROUND, ...cottages(1)], { wrapped: true });
  const treeWith = (choices) => treeOf(scene.roots, objectsOf(scene, choices), 1);
  const namesIn = ([top]) => [top.name, ...top.children.map(({ name }) => name)];
  expect(namesIn(treeWith(NO_CHOICES))).toEqual(["Level", "Ground", "House1", "House2"]);
  expect(rolesUnder(treeWith(NO_CHOICES))).toEqual(["ground", "building"]);
  expect(namesIn(treeWith(withJoined(scene, NO_CHOICES, ["House2", "House1"])))).toEqual(["Level", "Ground", "House2"]);
});

it("finds a room's ceiling, and lets a ray pass what is cut away", () => {
  const { layout } = importLevel(ROOM).built;
  expect([isIndoors(layout), headroomOf(layout)]).toEqual([true, expect.closeTo(4)]);
  expect(isIndoors(importLevel([GROUND, ...cottages()]).built.layout)).toBe(false);
  const [down, up] = [-1, 1].map((y) => ({ origin: [1, y < 0 ? 10 : 1, 2], direction: [0, y, 0] }));
  const distances = (ceiling) => [down, up].map((ray) => hitParts(layout, { ...ray, ceiling })?.distance);
  expect(distances(undefined)).toEqual([expect.closeTo(5.8), expect.closeTo(3)]);
  expect(distances(3.5)).toEqual([expect.closeTo(10), undefined]);
  expect(hitGround(layout.ground, { ...down, ceiling: 3.5 }).distance).toBeCloseTo(10);
});
