import { expect, test } from "vitest";
import { add, distance } from "../geometry/vector.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { cellFindings } from "../problems/findProblems.ts";
import { twoHouses } from "../testing/dressing.ts";
import { box, COTTAGE, cottages, GROUND, importLevel, joined } from "../testing/levels.ts";

const HOUSES = cottages(3);
const LAST = HOUSES[5];
const renumbered = (houses) => houses.map((each, i) => ({ ...each, name: `House${i + 1}` }));
const asOneMesh = (houses) => [joined("Mesh", houses)];

/** Runs from another cell to the fixings on the last house's front: how far each ends from where it did, after an import. */
function afterImport(before, after, shift = [0, 0, 0], choices = {}) {
  const level = importLevel([GROUND, ...before]);
  const fixings = level.built.layout.fixings.filter(
    ({ at, facing }) => distance(at, [22, 6, 5]) < 4 && facing[2] < -0.9,
  );
  const runs = fixings.map(({ id, at }, i) => ({
    id: `feed${i}`,
    points: [[22, 7, 0], { cell: "level", fixing: id, near: at }],
  }));
  const [town] = twoHouses({ style: "steampunk", buildings: [], runs }).cells;
  const into = { project: { ...level.project, cells: [level.cell, town] } };
  const { source } = importLevel([GROUND, ...after], { into, ...choices });
  const built = buildCell(source, source.cells[1]);
  expect(fixings.length).toBeGreaterThan(0);
  return {
    stray: Math.max(...built.runs.map(({ ends }, i) => distance(ends[1].at, add(fixings[i].at, shift)))),
    rules: [...new Set(cellFindings(built, source).map(({ rule }) => rule))],
  };
}

const GROWN = { ...LAST, boxes: [...COTTAGE, box([4, 0, 1], [2, 5, 3])] };
const MOVED = { ...LAST, at: add(LAST.at, [3, 0, 0]) };

test.each([
  ["is renumbered", HOUSES, renumbered(HOUSES.toSpliced(1, 1))],
  ["is moved", HOUSES, HOUSES.with(5, MOVED), [3, 0, 0]],
  ["is renamed and nudged", HOUSES, HOUSES.with(5, { ...LAST, name: "Inn", at: [22.3, 0, 8] }), [0.3, 0, 0]],
  ["gains a wing", HOUSES, HOUSES.with(5, GROWN)],
  ["is joined with its neighbours", HOUSES, HOUSES, [0, 0, 0], { joined: [["House4", "House5", "House6"]] }],
  ["is merged into one mesh", HOUSES, asOneMesh(HOUSES)],
  ["is in a mesh that loses another", asOneMesh(HOUSES), asOneMesh(HOUSES.slice(1))],
  ["moves within a mesh", asOneMesh(HOUSES), asOneMesh(HOUSES.with(5, MOVED)), [3, 0, 0]],
])("a run into an imported cell keeps its place on a house that %s", (_, ...rest) => {
  expect(afterImport(...rest)).toEqual({ stray: expect.closeTo(0, 1), rules: [] });
});

test.each([
  ["erased", HOUSES, HOUSES.slice(0, 5)],
  ["erased from a mesh", asOneMesh(HOUSES), asOneMesh(HOUSES.slice(0, 5))],
  [
    "erased while another is built",
    HOUSES,
    HOUSES.with(5, { boxes: [box([0, 0, 0], [9, 9, 5])], name: "Barn", at: [-30, 0, 8] }),
  ],
])("a run still reaches to where a house was that is %s, and is a problem", (_, before, after) => {
  expect(afterImport(before, after)).toEqual({ stray: expect.closeTo(0, 2), rules: ["looseRun"] });
});
