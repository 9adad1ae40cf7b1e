import { expect, it } from "vitest";
import { recipeSchema } from "../format/recipe.ts";
import { roundPoint } from "../geometry/vector.ts";
import { resolveRecipe } from "../layout/resolveRecipe.ts";
import { projectFindings } from "../problems/findProblems.ts";
import { project } from "../testing/build.ts";
import { box, COTTAGE, edited, faultsOf } from "../testing/levels.ts";
import { modelOfBoxes } from "../testing/models.ts";
import { sceneOfObjects } from "../testing/scenes.ts";
import { flatten, rootNodes } from "./flatten.ts";
import { trianglesOfModel } from "./modelTriangles.ts";
import { surfaceRecipe } from "./surfaceRecipe.ts";

const path = "models/m/m.glb";
const recipeOf = (model, kind = "building") => recipeSchema.parse(surfaceRecipe(model, { id: "m", kind, path }));
const modelOf = (...args) => flatten(rootNodes(modelOfBoxes(...args)));

it("has brackets on its surface, and fallen cables on its real roof", () => {
  const model = modelOf(COTTAGE);
  const stances = [
    { at: [0, 0, -11], yaw: 20, scale: [1, 1.5, 1] },
    { at: [0, 0, 0], yaw: 0, scale: [1, 0.4, 1] },
    { at: [0, 0, 11], yaw: 200, scale: [-1, 1.5, 1] },
  ];
  const town = project([recipeOf(model)], {
    buildings: stances.map((stance, i) => ({ id: `b${i}`, recipe: "m", ...stance })),
  });
  const document = sceneOfObjects([
    { name: "Ground", boxes: [box([0, -1, 0], [80, 1, 80])] },
    ...stances.map((stance) => ({ name: "M", boxes: COTTAGE, ...stance })),
  ]);
  const level = edited({ project: town, document, meshes: { [path]: trianglesOfModel(model) } });
  expect([projectFindings(town), faultsOf(level)]).toEqual([[], []]);
  const lying = level.built
    .shapes("fallen")
    .flatMap(({ pieces }) => pieces.filter(({ role }) => role === "lie").flatMap(({ points }) => points));
  const onRoof = lying.filter(([x, , z]) => Math.abs(x) < 3 && Math.abs(z) < 3);
  expect(onRoof.length).toBeGreaterThan(0);
  for (const [, y, z] of onRoof) expect(y).toBeCloseTo(0.4 * (9 - (2 * Math.abs(z)) / 3.5), 0.8);
});

it("mounts an empty's fixing on the nearest surface, and a pole's on its arm", () => {
  const named = resolveRecipe(recipeOf(modelOf(COTTAGE, { empties: { fixing_service: [1, 4, 3.2] } })));
  expect(named.fixings.map(({ at, root }) => [roundPoint(at, 2), roundPoint(root, 2)])).toEqual([
    [
      [1, 4, 3.2],
      [1, 4, 3],
    ],
  ]);
  const pole = resolveRecipe(recipeOf(modelOf([box([0, 0, 0], [0.3, 8, 0.3]), box([0, 8, 0], [2, 0.1, 0.1])]), "pole"));
  expect(pole.fixings.map(({ root }) => root[1])).toEqual([8.1, 8.1, 8.1].map((y) => expect.closeTo(y)));
});
