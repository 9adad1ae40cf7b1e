import { describe, expect, it } from "vitest";
import { chooseCable } from "../edits/cables.ts";
import { emptyProject } from "../edits/project.ts";
import { applyFit, fitInto } from "../geometry/fit.ts";
import { toWorld } from "../geometry/frame.ts";
import { distance } from "../geometry/vector.ts";
import { groundOf } from "../layout/ground.ts";
import { placementOf } from "../layout/plots.ts";
import { flatten, rootNodes } from "../models/flatten.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { CRATE, HOUSE, POST, RIDGE, sceneOfObjects } from "../testing/scenes.ts";
import { findById } from "../util/ids.ts";
import { applyImport } from "./applyImport.ts";
import { planImport } from "./planImport.ts";
import { readScene } from "./readScene.ts";
import { summaryOf } from "./report.ts";

const STREET = [
  { name: "A", boxes: HOUSE, at: [0, 0, -8] },
  { name: "B", boxes: HOUSE, at: [0, 0, 8], yaw: 180 },
  { name: "C", boxes: HOUSE, at: [14, 0, 8], yaw: 180 },
];

function imported(objects, before = emptyProject("Test"), { roles = undefined, wrapped = false } = {}) {
  const document = sceneOfObjects(objects, { wrapped });
  const plan = planImport(before, before.cells[0], { file: "level.glb", scene: readScene(document), roles });
  const project = applyImport(before.cells[0], structuredClone(plan))(before);
  return { ...plan, document, project, cell: project.cells[0] };
}

const verticesOf = ({ surfaces: [{ positions }] }) =>
  Array.from({ length: positions.length / 3 }, (_, i) => [...positions.subarray(i * 3, i * 3 + 3)]);

function withPin({ project, cell }) {
  const cable = buildCell(project, cell).stringing.cables.find(({ from }) => from.owner.id === "a");
  return chooseCable(cell.id, [cable.from.id, cable.to.id])(project);
}

const pinned = ({ project, cell }) => buildCell(project, cell).stringing.cables.filter(({ choice }) => choice);

describe("importing a scene", () => {
  it("puts every vertex where it was, however its object is turned, scaled, mirrored or tilted", () => {
    const upright = [
      [1, 1, 1],
      [-1, 1, 1],
      [1, 1, -1],
      [1.5, 2, 0.5],
      [-2, 1, -1],
    ].map((scale, i) => ({ scale, yaw: i * 77 }));
    const leaning = [
      { rotation: [0.6, 0, 0, 0.8], scale: [1, 2, -3] },
      { rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2] },
      { scale: [1, -1, 1] },
    ];
    const objects = [...upright, ...leaning].map((pose, i) => ({
      name: `House ${i}`,
      boxes: HOUSE,
      at: [i * 30, i, 900],
      ...pose,
    }));
    const { document, project, cell, models } = imported(objects);
    for (const node of rootNodes(document)) {
      const building = cell.buildings.find(({ name }) => name === node.getName());
      const [part] = findById(project.recipes, building.recipe).parts;
      const { shape } = models.find(({ path }) => path === part.model);
      const { model } = readScene(document).objects.find((object) => object.shape === shape);
      const placed = verticesOf(model).map((p) =>
        toWorld(placementOf(building), applyFit(fitInto(model.bounds, part), p)),
      );
      const gaps = verticesOf(flatten([node])).map((p, i) => distance(p, placed[i]));
      expect(Math.max(...gaps), node.getName()).toBeLessThan(0.003);
    }
    expect(new Set(cell.buildings.slice(0, upright.length).map(({ recipe }) => recipe)).size).toBe(1);
  });

  it("guesses roles, looks under a lone root, and makes terrain of the ground", () => {
    const objects = [RIDGE, HOUSE, POST, CRATE].map((boxes) => ({ name: "Mesh", boxes, at: [0, 1, 0] }));
    const { cell } = imported([...objects, { name: "UCX_Inn", boxes: HOUSE }], undefined, { wrapped: true });
    expect(cell.source.objects.map(({ role }) => role)).toEqual(["ground", "building", "pole", "prop", "ignored"]);
    expect(cell.buildings).toHaveLength(3);
    expect([0, 12.3, -30].map((z) => groundOf(cell.ground)(7, z))).toEqual(
      [7, 4.54, 1].map((y) => expect.closeTo(y, 2)),
    );
  });

  it("makes the recipe of a scaled cube at the size that it has in the scene", () => {
    const { project, cell } = imported(STREET.map((each) => ({ ...each, boxes: CRATE, scale: [6, 9, 6] })));
    expect(project.recipes.map(({ parts }) => parts[0].size)).toEqual([[6, 9, 6]]);
    expect(buildCell(project, cell).stringing.cables.length).toBeGreaterThan(0);
  });

  it("takes the objects out of a group, but keeps the parts of a house together", () => {
    const document = sceneOfObjects([...STREET, { name: "Porch", boxes: CRATE }]);
    const [a, b, c, porch] = rootNodes(document);
    const holding = (name, p, q) => document.createNode(name).addChild(p).addChild(q);
    document
      .getRoot()
      .getDefaultScene()
      .addChild(holding("Houses", a, b))
      .addChild(holding("Inn", c, porch));
    expect(readScene(document).objects.map(({ name }) => name)).toEqual(["A", "B", "Inn"]);
  });

  it("names the object that is out of range", () => {
    expect(() => imported([{ name: "Far", boxes: HOUSE, at: [2e7, 0, 0] }])).toThrow('the object "Far": its "at"');
  });
});

describe("importing it again", () => {
  it("changes nothing if the scene is the same, and remembers the roles", () => {
    const first = imported(STREET, undefined, { roles: new Map([["C", "ignored"]]) });
    const again = imported(STREET, first.project);
    expect(again.project).toBe(first.project);
    expect(summaryOf(again.report)).toBe("nothing changed");
  });

  it("says what moved, appeared and vanished, and keeps a pinned cable on its building", () => {
    const before = withPin(imported(STREET.slice(0, 2)));
    const [pin] = pinned({ project: before, cell: before.cells[0] });
    const grown = imported(STREET, before).project;
    const after = imported(
      [{ ...STREET[0], at: [1, 0, -8] }, STREET[1], { name: "D", boxes: POST, at: [40, 0, 0] }],
      grown,
    );
    expect(after.report).toEqual({ moved: ["A"], appeared: ["D"], vanished: ["C"], reshaped: [], ground: false });
    expect(pinned(after).map(({ from }) => from.at[0])).toEqual([expect.closeTo(pin.from.at[0] + 1)]);
  });

  it("keeps a recipe whose kind the designer has changed", () => {
    const { project } = imported(STREET);
    const changed = { ...project, recipes: project.recipes.map((recipe) => ({ ...recipe, kind: "prop" })) };
    expect(imported(STREET, changed).project).toBe(changed);
  });

  it("knows a renamed object by its place", () => {
    const after = imported([{ ...STREET[0], name: "Inn" }, ...STREET.slice(1)], withPin(imported(STREET)));
    expect(findById(after.cell.buildings, "a").name).toBe("Inn");
    expect(pinned(after)).toHaveLength(1);
  });

  it.each([
    [1, 2],
    [3, 1],
  ])("keeps the fixings when the mesh of %i of the objects is edited", (edited, recipes) => {
    const taller = [[HOUSE[0][0], [6, 10, 6]], HOUSE[1]];
    const after = imported(
      STREET.map((each, i) => (i < edited ? { ...each, boxes: taller } : each)),
      withPin(imported(STREET)),
    );
    expect(after.report.reshaped).toHaveLength(edited);
    expect(after.project.recipes).toHaveLength(recipes);
    expect(findById(after.project.recipes, findById(after.cell.buildings, "a").recipe).parts[0].size[1]).toBe(10);
    expect(pinned(after)).toHaveLength(1);
  });
});
