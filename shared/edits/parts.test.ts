import fc from "fast-check";
import { expect, test } from "vitest";
import { readProject } from "../format/readProject.ts";
import { recipeSchema } from "../format/recipe.ts";
import { printProject } from "../format/writeProject.ts";
import { boundsOfBox } from "../geometry/bounds.ts";
import { roundPoint } from "../geometry/vector.ts";
import { looseEnds } from "../layout/looseEnds.ts";
import { resolveRecipe } from "../layout/resolveRecipe.ts";
import { checkProject } from "../problems/checkProject.ts";
import { builtOf, project } from "../testing/build.ts";
import { changeEntry, mirrorFixing } from "./fixingEntries.ts";
import { changeFixing, removeFixing, spotOf } from "./fixings.ts";
import { duplicatedPart, mirroredCopy, newPart } from "./newParts.ts";
import { changeParameter, removeParameter, renameParameter } from "./parameters.ts";
import { addParts, boxOfPart, changePart, movePart, removePart, resizePart } from "./parts.ts";

const eave = {
  id: "eave",
  kind: "wallTop",
  at: [0.1, 1, 1],
  offset: [0, 0, 0.15],
  row: { to: [0.9, 1, 1], spacing: 2 },
};
const meter = { id: "meter", kind: "service", at: ["1 / width", 0.5, 1], offset: [0, 0, 0.15] };
const house = recipeSchema.parse({
  version: 1,
  id: "house",
  kind: "building",
  parameters: [{ id: "width", value: 10 }],
  parts: [
    { id: "shed", at: ["width", 0, 0], size: [2, 2, 2] },
    { id: "shed-box", at: [10.5, 1, 0], size: [1, 1, 2], follows: "shed", visible: false },
    { id: "walls", at: [0, 0, 0], size: ["width", 10, 8], fixings: [eave, meter] },
  ],
});
const own = { id: "own", part: "walls", kind: "service", at: ["2 / width", 0.5, 0] };
const town = project([house], {
  buildings: [
    { id: "a", recipe: "house", at: [0, 0, 0] },
    { id: "b", recipe: "house", at: [0, 0, 20], parameters: { width: 14 }, fixings: [own], off: ["walls/eave#1"] },
  ],
  wires: [{ id: "bell", points: [[0, 1, 9], { fixing: "a/walls/eave#4" }] }],
});

const partOf = ({ recipes }, id) => recipes[0].parts.find((part) => part.id === id);
const places = (whole) => builtOf(whole).layout.fixings.map(({ id, at }) => [id, roundPoint(at)]);
const fixing = (whole, id) => builtOf(whole).layout.fixings.find((each) => each.id === id);
const problems = (whole) => checkProject(readProject(printProject(whole))).map(({ message }) => message);

test("resizing moves one face, and keeps formulas", () => {
  const face = fc.record({ axis: fc.constantFrom(0, 1, 2), side: fc.constantFrom(1, -1) });
  fc.assert(
    fc.property(face, fc.integer({ min: -70, max: 70 }), ({ axis, side }, tenths) => {
      const walls = partOf(resizePart("house", "walls", { axis, side }, tenths / 10)(town), "walls");
      const expected = { min: [-5, 0, -4], max: [5, 10, 4] };
      expected[side > 0 ? "max" : "min"][axis] += (side * tenths) / 10;
      const { min, max } = boundsOfBox(boxOfPart(house, walls));
      expect([min, max].map((end) => roundPoint(end))).toEqual([roundPoint(expected.min), roundPoint(expected.max)]);
      expect(walls.size[0]).toMatch(/^width/);
    }),
    { seed: 1 },
  );
});

test("a follower keeps its place in its part's box, and is copied and deleted with it", () => {
  expect(partOf(changePart("house", "shed", { size: [4, 6, 2] })(town), "shed-box")).toMatchObject({
    at: ["width + 1", 3, 0],
    size: [2, 3, 2],
  });
  expect(partOf(movePart("house", "shed", [1, 0, 2])(town), "shed-box").at).toEqual(["width + 1.5", 1, 2]);
  const [copy, box] = duplicatedPart(house, partOf(town, "shed"));
  expect([copy.at[0], box.at[0], box.follows]).toEqual(["width + 2.3", 12.8, copy.id]);
  expect(removePart("house", "shed")(town).recipes[0].parts.map(({ id }) => id)).toEqual(["walls"]);
});

test("a follower follows the parameters that its part is given", () => {
  const tied = changePart("house", "shed", { size: [2, "width / 5 + 2", 2] })(town);
  const box = resolveRecipe(tied.recipes[0], { width: 20 }).parts.find(({ id }) => id === "shed-box");
  expect([box.at, box.size]).toEqual([
    [20.5, 3, 0],
    [1, 3, 2],
  ]);
  expect(partOf(changePart("house", "shed", { size: [2, 2, 2] })(tied), "shed-box").size).toEqual([1, 1, 2]);
});

test("a copied part's fixings are its own", () => {
  const twice = addParts("house", duplicatedPart(house, partOf(town, "walls")))(town);
  const sources = resolveRecipe(twice.recipes[0]).fixings.map(({ source }) => source);
  expect(new Set(sources).size).toBe(4);
});

test("a mirrored part and a new roof follow the parameters", () => {
  const added = [...mirroredCopy(house, partOf(town, "shed"), 0), newPart(house, "gable")];
  const { parts } = resolveRecipe(addParts("house", added)(town).recipes[0], { width: 20 });
  expect(parts.find(({ id }) => id === added[0].id).at).toEqual([-20, 0, 0]);
  expect(parts.find(({ source }) => source.shape === "gable")).toMatchObject({
    at: [0, 10, 0],
    size: [20.2, 2.8, 8.2],
  });
});

test("renaming a parameter moves nothing, in any building", () => {
  const renamed = renameParameter("house", "width", "frontage")(town);
  expect(renamed.cells[0].buildings[1].parameters).toEqual({ frontage: 14 });
  expect(places(renamed)).toEqual(places(town));
  expect(problems(renamed)).toEqual([]);
});

test("an edit that would make the file unreadable changes nothing", () => {
  expect(renameParameter("house", "width", "w".repeat(199))(town)).toBe(town);
  expect(changePart("house", "walls", { size: [0, 1, 1] })(town)).toBe(town);
});

test("a removed parameter leaves its value behind", () => {
  const removed = removeParameter("house", "width")(town);
  const inA = (whole) => places(whole).filter(([id]) => id.startsWith("a/"));
  expect(inA(town).length).toBeGreaterThan(0);
  expect(partOf(removed, "walls").size).toEqual([10, 10, 8]);
  expect(inA(removed)).toEqual(inA(town));
  expect(problems(removed)).toEqual([]);
});

test("what buildings say about a removed part or fixing goes with it, and loose wires are found", () => {
  const noWalls = removePart("house", "walls")(town);
  expect(noWalls.cells[0].buildings[1]).not.toHaveProperty("fixings");
  expect(noWalls.cells[0].buildings[1]).not.toHaveProperty("off");
  expect(removeFixing("town", fixing(town, "a/walls/eave"), "recipe")(town).cells[0].buildings[1]).not.toHaveProperty(
    "off",
  );
  expect(looseEnds(town, "house").size).toBe(0);
  expect([...looseEnds(noWalls, "house").values()]).toEqual(["the wire “bell” in town"]);
  // A row that gets shorter hands its cables to the fixings that are left.
  expect(looseEnds(changeParameter("house", "width", { value: 5 })(town), "house").size).toBe(0);
});

test("a dragged fixing keeps its formula, and a dragged row stays on its wall", () => {
  const dragged = (id, at) => {
    const held = fixing(town, id);
    return changeFixing("town", held, "recipe", { spot: { ...spotOf(held), at } }).edit(town);
  };
  expect(partOf(dragged("a/walls/meter", [0.3, 0.5, 1]), "walls").fixings[1].at).toEqual(["1 / width + 0.2", 0.5, 1]);
  expect(partOf(dragged("a/walls/eave", [1, 0.8, 0.4]), "walls").fixings[0]).toMatchObject({
    at: [0.2, 0.8, 1],
    row: { to: [1, 0.8, 1] },
  });
});

test("a mirrored fixing is on the other side, and is not doubled", () => {
  const mirrored = mirrorFixing("town", fixing(town, "a/walls/meter"), "recipe", 0, "twin")(town);
  expect(roundPoint(fixing(mirrored, "b/walls/twin").at)).toEqual([6, 5, 24.15]);
  expect(mirrorFixing("town", fixing(mirrored, "a/walls/meter"), "recipe", 0, "again")).toBeUndefined();
  expect(mirrorFixing("town", fixing(town, "a/walls/eave"), "recipe", 0, "again")).toBeUndefined();
});

test("a fixing that is pushed into its wall is reported as buried", () => {
  const buried = changeEntry("town", fixing(town, "a/walls/meter"), { offset: [0, 0, -1] })(town);
  expect(problems(buried)).toEqual([expect.stringContaining('"walls/meter" is buried in the part "walls"')]);
});
