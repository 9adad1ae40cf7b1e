import { expect, it } from "vitest";
import { findFixing } from "../layout/layout.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { applyImport } from "../sceneImport/applyImport.ts";
import { joinedPair } from "../testing/joinedPair.ts";
import { changeBuilding, overrideParameter, removeBuildings } from "./buildings.ts";
import { clipOf, withNewIds } from "./clip.ts";
import { changeEntry } from "./fixingEntries.ts";
import { moveFixings, removeFixing, spotOf } from "./fixings.ts";
import { moveGroup } from "./motion.ts";
import { newPart } from "./newParts.ts";
import { changeParameter } from "./parameters.ts";
import { addParts, boxOfPart, changePart, movePart, resizePart } from "./parts.ts";
import { plainRecipe } from "./project.ts";
import { removeGroup } from "./remove.ts";

const built = (project) => buildCell(project, project.cells[0]);
const fixing = (project, id) => findFixing(built(project).layout, id);
const pinnedAt = (project) => fixing(project, project.cells[0].cables[0].from).at;
const near = (point) => point.map((value) => expect.closeTo(value, 3));

function withWireOnSideWall() {
  const project = joinedPair();
  project.cells[0].wires[0].points[2] = { building: "inn", at: [4.12, 3, 1] };
  project.cells[0].winches = [{ id: "hoist", building: "inn", at: [-4.7, 7, 0] }];
  return project;
}

it.each([
  ["a building's own value", overrideParameter("town", "inn", "width", 12)],
  ["the recipe's value", changeParameter("house", "width", { value: 12 })],
  ["the part's size", changePart("house", "walls", { size: [12, 8, 8] })],
])("what is on a wall stays on it when %s changes", (_, change) => {
  const [cell] = change(withWireOnSideWall()).cells;
  expect([cell.wires[0].points[2].at, cell.winches[0].at]).toEqual([
    [6.12, 3, 1],
    [-6.7, 7, 0],
  ]);
});

it("a point keeps its height when its wall grows taller", () => {
  const project = withWireOnSideWall();
  expect(resizePart("house", "walls", { axis: 1, side: 1 }, 4)(project).cells[0].wires).toBe(project.cells[0].wires);
});

it("a pinned cable stays where it hung when its row is respaced or lengthened", () => {
  const project = joinedPair();
  const eave = fixing(project, "bakery/walls/eave");
  const closer = changeEntry("town", eave, { row: { to: [0.9, 1, 1], spacing: 0.8 } })(project);
  expect(closer.cells[0].cables[0].from).toBe("bakery/walls/eave#8");
  expect(pinnedAt(closer)).toEqual(near(pinnedAt(project)));
  expect(pinnedAt(overrideParameter("town", "bakery", "width", 16)(project))).toEqual(near(pinnedAt(project)));
});

function pinnedAlong(count) {
  const project = changeEntry("town", fixing(joinedPair(), "bakery/walls/eave"), {
    row: { to: [0.9, 1, 1], spacing: 0.8 },
  })(joinedPair());
  const pin = (i) => ({ id: `pin${i}`, from: `bakery/walls/eave${i ? `#${i}` : ""}`, to: "inn/frame/hook" });
  return { ...project, cells: [{ ...project.cells[0], cables: Array.from({ length: count }, (_, i) => pin(i)) }] };
}
const respaced = (project, spacing) =>
  changeEntry("town", fixing(project, "bakery/walls/eave"), { row: { to: [0.9, 1, 1], spacing } })(project);
const starts = (project) => project.cells[0].cables.map(({ from }) => from.replace("bakery/walls/", ""));

it("two pins that are nearest to one fixing of a wider row get one each", () => {
  expect(starts(respaced(pinnedAlong(2), 3.2))).toEqual(["eave", "eave#1"]);
});

it.each([1, 1.6, 2.1, 3.2, 6.4])(
  "nine pins keep nine pairs at a spacing of %d, and use every fixing left",
  (spacing) => {
    const project = respaced(pinnedAlong(9), spacing);
    const row = built(project).layout.fixings.filter(({ id }) => id.startsWith("bakery/walls/eave"));
    expect(new Set(starts(project)).size).toBe(9);
    expect(built(project).stringing.orphans).toHaveLength(9 - row.length);
  },
);

/** A sign on the inn's side wall, with a lamp on the sign. The inn is turned half round. */
function withSign() {
  const project = joinedPair();
  project.recipes.push({ ...plainRecipe("Sign", "prop"), id: "sign" });
  project.cells[0].buildings.push(
    { id: "lamp", recipe: "sign", at: [-4.5, 5, 9], yaw: 0, on: "sign" },
    { id: "sign", recipe: "sign", at: [-4.5, 3, 9], yaw: -90, on: "inn" },
  );
  return project;
}
const riders = (project) => project.cells[0].buildings.filter(({ recipe }) => recipe === "sign");
const moveInn = (motion, ground = () => 0) => moveGroup("town", { buildings: ["inn"] }, motion, ground);

it.each([
  ["is moved over a hill", moveInn({ shift: [10, 0, 0] }, (x) => (x > 8 ? 2 : 0)), [5.5, 5, 9], -90],
  ["is turned", moveInn({ yaw: 90, pivot: [0, 0, 10] }), [-1, 3, 14.5], 0],
  ["is made wider", overrideParameter("town", "inn", "width", 12), [-6.5, 3, 9], -90],
  ["gets a wider recipe", changePart("house", "walls", { size: [12, 8, 8] }), [-6.5, 3, 9], -90],
  ["is scaled and mirrored", changeBuilding("town", "inn", { scale: [-2, 2, 1] }), [9, 6, 9], 90],
])("a prop, and what is on that, follows a building that %s", (_, change, [x, y, z], yaw) => {
  expect(riders(change(withSign()))).toMatchObject([{ at: near([x, y + 2, z]) }, { at: near([x, y, z]), yaw }]);
});

it("a prop is copied and deleted with its building, but outlives one that an import drops", () => {
  const project = withSign();
  const copyOf = (id) =>
    withNewIds(clipOf(project.cells[0], project.recipes, { buildings: [id] }, built(project).layout));
  const [inn, lamp, sign] = copyOf("inn").buildings;
  expect([sign.on, lamp.on]).toEqual([inn.id, sign.id]);
  expect(copyOf("lamp").buildings[0]).not.toHaveProperty("on");
  expect(riders(removeGroup("town", { buildings: ["inn"] })(project))).toEqual([]);
  expect(riders(removeBuildings("town", ["inn"])(project)).map(({ on }) => on)).toEqual(["sign", undefined]);
});

it("a prop follows a building that an import has moved, and is set free from one that vanished", () => {
  const project = withSign();
  const [cell] = project.cells;
  const imported = (changes) =>
    riders(applyImport(cell, { buildings: [], vanished: [], recipes: [], report: {}, ...changes })(project))[1];
  expect(imported({ buildings: [{ ...cell.buildings[1], at: [3, 0, 10] }] }).at).toEqual([-1.5, 3, 9]);
  expect(imported({ vanished: ["inn"] })).toEqual({ id: "sign", recipe: "sign", at: [-4.5, 3, 9], yaw: -90 });
});

it("props that a file puts on each other move once", () => {
  const project = withSign();
  project.cells[0].buildings[3].on = "lamp";
  const after = moveGroup("town", { buildings: ["sign"] }, { shift: [1, 0, 0] }, () => 0)(project);
  expect(riders(after).map(({ at }) => at[0])).toEqual([-3.5, -3.5]);
});

it("a part that only moves takes its links along, and an unrelated change touches no cell", () => {
  const project = joinedPair();
  expect(movePart("house", "walls", [3.2, 0, 0])(project).cells[0].cables).toBe(project.cells[0].cables);
  expect(changePart("house", "walls", { color: "#ffffff" })(project).cells).toBe(project.cells);
});

it("a new roof follows its walls, with its own height and overhang", () => {
  const recipe = plainRecipe("Hut", "building");
  const roof = newPart(recipe, "gable");
  let project = addParts(recipe.id, [roof])({ ...joinedPair(), recipes: [recipe] });
  project = resizePart(recipe.id, "walls", { axis: 0, side: 1 }, 4)(project);
  project = resizePart(recipe.id, "walls", { axis: 1, side: 1 }, 3)(project);
  const [after] = project.recipes;
  expect(
    boxOfPart(
      after,
      after.parts.find(({ id }) => id === roof.id),
    ),
  ).toEqual({ at: near([2, 10, 0]), size: near([10.2, 2.1, 8.2]) });
});

it("deleting an insulator from one automatic pole leaves the recipe and the other poles whole", () => {
  const project = joinedPair();
  project.cells[0].streets = [
    {
      id: "high",
      points: [
        [-60, 0],
        [60, 0],
      ],
      width: 6,
    },
  ];
  const before = built(project).layout;
  const [gone] = before.buildings.find(({ automatic }) => automatic).fixings;
  const after = built(removeFixing("town", gone, "building")(project)).layout;
  const places = ({ fixings }) =>
    Object.fromEntries(fixings.filter(({ id }) => id !== gone.id).map(({ id, at }) => [id, at]));
  expect([after.fixingCount, findFixing(after, gone.id)]).toEqual([before.fixingCount - 1, undefined]);
  expect(places(after)).toEqual(places(before));
});

it("fixings that are dragged together move as far, each on its own wall", () => {
  const project = joinedPair();
  const [lead, other] = ["bakery/walls/eave#1", "inn/walls/eave#1"].map((id) => fixing(project, id));
  const { edit, ids } = moveFixings("town", lead, [other], "building", { ...spotOf(lead), at: [0.625, 0.75, 1] });
  expect(ids.map((id) => fixing(edit(project), id).at)).toEqual([near([1, 6, -5.85]), near([1, 6, 5.85])]);
});
