import fc from "fast-check";
import { expect, test } from "vitest";
import { cellJson } from "../export/cellJson.ts";
import { readProject } from "../format/readProject.ts";
import { recipeSchema } from "../format/recipe.ts";
import { printProject } from "../format/writeProject.ts";
import { boundsOfBox } from "../geometry/bounds.ts";
import { applyFit, fitInto } from "../geometry/fit.ts";
import { add, cross, dot, roundPoint, scale, subtract } from "../geometry/vector.ts";
import { buriedIn } from "../layout/partSolids.ts";
import { resolveRecipe } from "../layout/resolveRecipe.ts";
import { builtOf, project } from "../testing/build.ts";
import { modelOfBoxes } from "../testing/models.ts";
import { MOST_BOXES } from "./collisionBoxes.ts";
import { flatten, rootNodes } from "./flatten.ts";
import { modelRecipe } from "./modelRecipe.ts";

const modelOf = (...args) => flatten(rootNodes(modelOfBoxes(...args)));
const recipeOf = (model, height) =>
  recipeSchema.parse(modelRecipe(model, { id: "m", kind: "building", path: "models/m/m.glb", height }));
const blocks = ({ parts }, point) =>
  parts
    .filter(({ collides }) => collides)
    .map(boundsOfBox)
    .some(({ min, max }) => point.every((value, axis) => value > min[axis] - 1e-3 && value < max[axis] + 1e-3));
const trianglesOf = ({ surfaces: [{ positions, indices }] }) =>
  Array.from({ length: indices.length / 3 }, (_, t) =>
    [...indices.slice(t * 3, t * 3 + 3)].map((i) => [...positions.slice(i * 3, i * 3 + 3)]),
  );
const centreOf = (corners) => scale(corners.reduce(add), 1 / 3);

test("a model far from its origin is set on the ground about its centre, at the height asked for", () => {
  const { parts } = recipeOf(
    modelOf([
      [
        [10, 0.1, -3],
        [1, 2, 0.5],
      ],
    ]),
    8,
  );
  expect(parts).toHaveLength(2);
  for (const part of parts) expect(part).toMatchObject({ at: [0, 0, 0], size: [4, 8, 2] });
  expect(parts.map(({ visible, collides }) => [visible, collides])).toEqual([
    [true, false],
    [false, true],
  ]);
});

test("collision boxes hold the whole surface", () => {
  const whole = (min, max) => fc.integer({ min, max });
  const box = fc.tuple(
    fc.tuple(whole(-8, 8), whole(0, 8), whole(-8, 8)),
    fc.tuple(whole(1, 9), whole(1, 9), whole(1, 9)),
    fc.constantFrom("box", "gable", "cylinder"),
  );
  fc.assert(
    fc.property(fc.array(box, { minLength: 1, maxLength: 4 }), (boxes) => {
      const model = modelOf(boxes);
      const made = recipeOf(model, 12);
      const fit = fitInto(model.bounds, made.parts[0]);
      const points = trianglesOf(model).flatMap((corners) => [...corners, centreOf(corners)]);
      expect(points.length).toBeGreaterThan(0);
      expect(points.filter((point) => !blocks(made, applyFit(fit, point)))).toEqual([]);
      expect(made.parts.length).toBeLessThanOrEqual(MOST_BOXES + 1);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each([
  [
    "an arch",
    [
      [
        [-4, 0, 0],
        [2, 8, 4],
      ],
      [
        [4, 0, 0],
        [2, 8, 4],
      ],
      [
        [0, 8, 0],
        [10, 2, 4],
      ],
    ],
    [0, 5, 0],
    [0, 9, 0],
  ],
  [
    "a courtyard",
    [-8, 8].flatMap((d) => [
      [
        [d, 0, 0],
        [4, 8, 20],
      ],
      [
        [0, 0, d],
        [20, 8, 4],
      ],
    ]),
    [0, 4, 0],
    [8, 4, 0],
  ],
  [
    "a pitched roof",
    [
      [
        [0, 0, 0],
        [8, 5, 8],
      ],
      [[0, 5, 0], [8, 4, 8], "gable"],
    ],
    [0, 8, 3.2],
    [0, 2, 0],
  ],
])("the boxes of %s leave its open space open", (_, boxes, open, solid) => {
  const made = recipeOf(modelOf(boxes));
  expect([blocks(made, open), blocks(made, solid)]).toEqual([false, true]);
});

test("no suggested fixing hangs in the air over a pitched roof", () => {
  const { fixings } = resolveRecipe(
    recipeOf(
      modelOf([
        [
          [0, 0, 0],
          [16, 5, 16],
        ],
        [[0, 5, 0], [16, 4, 16], "gable"],
      ]),
    ),
  );
  expect(fixings.length).toBeGreaterThan(20);
  for (const { at } of fixings) expect(Math.abs(at[2]) - Math.min(8, (9 - at[1]) * 2)).toBeLessThan(1.3);
});

test("brackets reach past a sill to the wall", () => {
  const sills = [2, 4, 6, 8].map((y) => [
    [0, y, 4.05],
    [8, 0.1, 0.1],
  ]);
  const { fixings } = resolveRecipe(
    recipeOf(
      modelOf([
        [
          [0, 0, 0],
          [8, 10, 8],
        ],
        ...sills,
      ]),
    ),
  );
  const front = fixings.filter(({ facing }) => facing[2] === 1);
  expect(front.length).toBeGreaterThan(0);
  for (const { root } of front) expect(root[2]).toBeLessThan(3.951);
});

test("empties become fixings where they stand, and none is left buried", () => {
  const empties = {
    "fixing_service.001": [1, 4, 4.2],
    fixing_wallTop: [-2, 6, 3.8],
    Fixing_insulater: [0, 7.5, 0],
    fixture: [0, 0, 0],
  };
  const model = modelOf(
    [
      [
        [0, 0, 0],
        [6, 7, 8],
      ],
    ],
    { empties },
  );
  const resolved = resolveRecipe(recipeOf(model));
  expect(resolved.fixings.map(({ kind, at }) => [kind, roundPoint(at, 3)])).toEqual([
    ["wallTop", [0, 7.5, 0]],
    ["service", [1, 4, 4.2]],
    ["wallTop", [-2, 6, 3.8]],
  ]);
  expect(resolved.fixings.filter((fixing) => buriedIn(resolved, fixing))).toEqual([]);
  expect(model.warnings).toEqual([expect.stringContaining('did you mean "insulator"?')]);
});

test("a mirrored model's faces point outward, and its fixings are mirrored with it", () => {
  const model = modelOf(
    [
      [
        [0, 0, 0],
        [4, 6, 4],
      ],
    ],
    { empties: { fixing_wallTop: [2, 5, 1] }, transform: { scale: [-1, 1, 1] } },
  );
  for (const [a, b, c] of trianglesOf(model)) {
    expect(dot(cross(subtract(b, a), subtract(c, a)), subtract(centreOf([a, b, c]), [0, 3, 0]))).toBeGreaterThan(0);
  }
  expect(resolveRecipe(recipeOf(model)).fixings.map(({ at, facing }) => [roundPoint(at, 3), facing])).toEqual([
    [
      [-2, 5, 1],
      [-1, 0, 0],
    ],
  ]);
});

test("a building's yaw is applied once: as made, after reopening, and in the export", () => {
  const made = recipeOf(
    modelOf(
      [
        [
          [0, 0, 0],
          [4, 10, 4],
        ],
      ],
      { empties: { fixing_wallTop: [2, 5, 0] } },
    ),
  );
  const town = project([made], { buildings: [{ id: "a", recipe: "m", at: [0, 0, 0], yaw: 90 }] });
  const reopened = builtOf(readProject(printProject(town)).project);
  for (const { fixings } of [builtOf(town).layout, reopened.layout, JSON.parse(cellJson(reopened))]) {
    expect(fixings.map(({ at }) => roundPoint(at))).toEqual([[0, 5, -2]]);
  }
});
