import { expect, it } from "vitest";
import { winchSchema } from "../format/harbour.ts";
import { styleSchema } from "../format/style.ts";
import { FLAT_GROUND } from "../layout/ground.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { cellFindings } from "../problems/findProblems.ts";
import { joinedPair } from "../testing/joinedPair.ts";
import { clipOf, parseClip, pasteClip, printClip, withNewIds } from "./clip.ts";
import { freeShift } from "./freeShift.ts";
import { freezeBuildings } from "./freeze.ts";
import { moved } from "./motion.ts";
import { emptyProject } from "./project.ts";
import { removeGroup } from "./remove.ts";

const project = joinedPair();
const [town] = project.cells;
const copy = (group, cell = town) => clipOf(cell, project.recipes, group, buildCell(project, cell).layout);
const both = copy({ buildings: ["bakery", "inn"] });

it("loses no links on copying: the copies are joined to each other, with new ids", () => {
  const shift = freeShift(both, buildCell(project, town));
  const clip = withNewIds({ ...both, ...moved(both, { shift }, FLAT_GROUND) });
  const after = pasteClip("town", clip)(project);
  const [cell] = after.cells;
  const [bakery, inn] = clip.buildings.map(({ id }) => id);
  expect(new Set([...cell.buildings, ...cell.wires, ...cell.cables].map(({ id }) => id)).size).toBe(8);
  expect(cell.wires.map(({ points }) => points)).toEqual([
    town.wires[0].points,
    [{ fixing: `${bakery}/walls/eave` }, [5, 5, 0], { building: inn, at: [3, 3, 4.1] }],
  ]);
  expect(cell.cables).toMatchObject([
    town.cables[0],
    { from: `${bakery}/walls/eave#2`, to: `${inn}/walls/eave`, sag: 0.05 },
  ]);
  expect(cellFindings(buildCell(after, cell), after).filter(({ severity }) => severity === "error")).toEqual([]);
});

it("leaves behind links to what is not copied, and frees a selected wire from it", () => {
  expect(copy({ buildings: ["inn"] })).toMatchObject({ wires: [], cables: [] });
  expect(copy({ buildings: ["inn"], wires: ["bell"] }).wires[0].points).toEqual([
    [-3.2, 8, -5.85],
    [-3, 5, 0],
    { building: "inn", at: [3, 3, 4.1] },
  ]);
});

it("brings its recipes to another project, where its own place is free", () => {
  const other = emptyProject("Other");
  const clip = parseClip(JSON.stringify(both));
  expect(freeShift(clip, buildCell(other, other.cells[0])).map(Math.abs)).toEqual([0, 0, 0]);
  expect(pasteClip(other.cells[0].id, withNewIds(clip))(other).recipes).toEqual(project.recipes);
});

it("brings the styles that it names, with their poles, and replaces none", () => {
  const [neon, unused, fantasy] = ["neon", "unused", "fantasy"].map((id) =>
    styleSchema.parse({ id, pole: "house", shadows: true }),
  );
  const runs = ["Neon", "fantasy"].map((style) => ({
    id: style,
    style,
    points: [
      [0, 3, 0],
      [9, 3, 0],
    ],
  }));
  const { layout } = buildCell(project, town);
  const copied = clipOf({ ...town, runs }, project.recipes, { runs: ["Neon", "fantasy"] }, layout, [
    fantasy,
    neon,
    unused,
  ]);
  const other = emptyProject("Other");
  const paste = pasteClip(other.cells[0].id, withNewIds(parseClip(printClip(copied))));
  const after = paste(other);
  expect([after.styles, after.recipes.map(({ id }) => id)]).toEqual([[neon], ["house"]]);
  expect(cellFindings(buildCell(after, after.cells[0]), after)).toEqual([]);
  const theirs = [{ ...neon, radius: 0.1 }];
  expect(paste({ ...other, styles: theirs }).styles).toEqual(theirs);
});

it("puts a street's copy beside it, and a wire's a metre along", () => {
  const street = JSON.parse('{ "id": "high", "points": [[0, 0], [50, 0]], "width": 8 }');
  const cell = { ...town, streets: [street] };
  const shiftOf = (group) => freeShift(copy(group, cell), buildCell(project, cell)).map(Math.abs);
  expect(shiftOf({ streets: ["high"] })).toEqual([0, 0, 20]);
  expect(shiftOf({ wires: ["bell"] })).toEqual([1, 0, 0]);
});

it("keeps the copies of frozen buildings frozen, with the same number of cables", () => {
  const frozen = freezeBuildings(buildCell(project, town), ["bakery", "inn"])(project);
  const clip = copy({ buildings: ["bakery", "inn"] }, frozen.cells[0]);
  const emptied = removeGroup("town", { buildings: ["bakery", "inn"] })(frozen);
  expect(emptied.cells[0].frozen).toBeUndefined();
  const [pasted] = pasteClip("town", withNewIds(clip))(emptied).cells;
  expect(pasted.frozen).toEqual(pasted.buildings.map(({ id }) => id));
  expect(buildCell(project, pasted).stringing.cables).toHaveLength(buildCell(project, town).stringing.cables.length);
});

it("takes a winch along with the building that carries it", () => {
  const winches = [winchSchema.parse({ id: "hoist", building: "inn", at: [0, 9, 5] })];
  const hoisted = { ...project, cells: [{ ...town, winches }] };
  const clip = parseClip(JSON.stringify(copy({ buildings: ["inn"] }, hoisted.cells[0])));
  const moving = withNewIds(clip);
  const [pasted] = pasteClip("town", moving)(removeGroup("town", { buildings: ["inn"] })(hoisted)).cells;
  expect(pasted.winches).toMatchObject([{ building: moving.buildings[0].id, at: [0, 9, 5] }]);
});

it("steps a scaled building by its scaled width", () => {
  const cell = { ...town, buildings: [{ ...town.buildings[0], scale: [-2, 1, 1] }] };
  expect(freeShift(copy({ buildings: ["bakery"] }, cell), buildCell(project, cell))).toEqual(
    [16, 0, 0].map((v) => expect.closeTo(v)),
  );
});

it("cuts the links that it copied", () => {
  expect(removeGroup("town", { buildings: ["bakery", "inn"] })(project).cells[0]).toMatchObject({
    buildings: [],
    wires: [],
    cables: [],
  });
});

it.each([
  ["", /holds no buildings/],
  ["a shopping list", /holds no buildings/],
  [JSON.stringify(town), /holds no buildings/],
  [JSON.stringify(both).slice(0, -20), /damaged/],
  [JSON.stringify({ ...both, version: 9 }), /newer Spanwright/],
  [JSON.stringify({ ...both, buildings: [{ id: "a", recipe: "house", at: [0, "up", 0] }] }), /buildings\[0\]\.at\[1\]/],
  [JSON.stringify({ ...both, buildings: [both.buildings[0], both.buildings[0]] }), /duplicate id/],
])("says what is wrong with a bad clipboard (%#)", (text, message) => {
  expect(() => parseClip(text)).toThrow(message);
});
