import { expect, it } from "vitest";
import { findFixing } from "../layout/layout.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { joinedPair } from "../testing/joinedPair.ts";
import { overrideParameter } from "./buildings.ts";
import { changeEntry } from "./fixingEntries.ts";
import { moveFixings, removeFixing, spotOf } from "./fixings.ts";
import { newPart } from "./newParts.ts";
import { changeParameter } from "./parameters.ts";
import { addParts, boxOfPart, changePart, movePart, resizePart } from "./parts.ts";
import { plainRecipe } from "./project.ts";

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
  const respaced = changeEntry("town", eave, { row: { to: [0.9, 1, 1], spacing: 0.8 } })(project);
  expect(respaced.cells[0].cables[0].from).toBe("bakery/walls/eave#8");
  expect(pinnedAt(respaced)).toEqual(near(pinnedAt(project)));
  expect(pinnedAt(overrideParameter("town", "bakery", "width", 16)(project))).toEqual(near(pinnedAt(project)));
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
