import { expect, test } from "vitest";
import { normalize } from "../geometry/vector.ts";
import { resolveRecipe } from "../layout/resolveRecipe.ts";
import { recipe } from "../testing/build.ts";
import { rowOffset, snapOnPart } from "./snapOnPart.ts";

const [roof, walls] = resolveRecipe(
  recipe("house", [
    { id: "roof", shape: "gable", at: [0, 10, 0], size: [10, 2, 8] },
    { id: "walls", at: [0, 0, 0], size: [10, 10, 8] },
  ]),
).parts;
const [FRONT, UP, PITCH] = [[0, 0, 1], [0, 1, 0], normalize([0, 2, 1])];

test.each([
  ["nothing", walls, [2, 7, 4], FRONT, [0.7, 0.7, 1], [0, 0, 0.15]],
  ["an edge", walls, [2, 9.9, 4], FRONT, [0.7, 1, 1], [0, 0, 0.15]],
  ["the same edge from above", walls, [2, 10, 3.9], UP, [0.7, 1, 1], [0, 0, 0.15]],
  ["an edge's middle", walls, [0.1, 9.9, 4], FRONT, [0.5, 1, 1], [0, 0, 0.15]],
  ["a corner", walls, [-4.9, 9.9, 4], FRONT, [0, 1, 1], [-0.15, 0, 0.15]],
  ["an eave", roof, [2, 10.05, 3.9], PITCH, [0.7, 0, 1], [0, 0, 0.15]],
  ["a ridge", roof, [2, 11.95, 0.1], PITCH, [0.7, 1, 0.5], [0, 0.15, 0]],
])("snaps to %s", (_, part, point, normal, at, offset) => {
  expect(snapOnPart(part, point, normal, 0.2)).toEqual({ at, offset });
});

test("with no reach it stays where it is", () => {
  expect(snapOnPart(walls, [0.1, 9.9, 4], FRONT, 0).at).toEqual([0.51, 0.99, 1]);
});

test("a row from corner to corner stands off their wall", () => {
  const [start, end] = [-5, 5].map((x) => snapOnPart(walls, [x, 10, 4], UP, 0.2));
  expect(rowOffset(start, end, UP)).toEqual([0, 0, 0.15]);
});
