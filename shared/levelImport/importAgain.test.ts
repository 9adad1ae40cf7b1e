import { expect, it } from "vitest";
import { chooseCable } from "../edits/cables.ts";
import { editCell, inSequence } from "../edits/edit.ts";
import { changeFixing, removeFixing } from "../edits/fixings.ts";
import {
  eraseWithBrush,
  fixingsAtDensity,
  fixingsUnderBrush,
  paintWithBrush,
  setFixingDensity,
  spotOnSurface,
} from "../edits/foundFixings.ts";
import { relinkBuilding, unmatchedOf } from "../edits/relink.ts";
import { wireSchema } from "../format/cell.ts";
import { add, distance } from "../geometry/vector.ts";
import { findFixing } from "../layout/layout.ts";
import { mountOf } from "../layout/placeBuilding.ts";
import { hitParts } from "../layout/surface.ts";
import { cellBuilder } from "../pipeline/builtCell.ts";
import { cellFindings } from "../problems/findProblems.ts";
import { quickFix } from "../problems/quickFix.ts";
import { applyImport } from "../sceneImport/applyImport.ts";
import { planImport } from "../sceneImport/planImport.ts";
import { readScene } from "../sceneImport/readScene.ts";
import { box, COTTAGE, cottages, edited, faultsOf, GROUND, importLevel, joined, rolesOf } from "../testing/levels.ts";
import { sceneOfObjects } from "../testing/scenes.ts";
import { finish } from "../util/steps.ts";

const HOUSES = cottages(3);
const street = importLevel([GROUND, ...HOUSES]);

const allPinned = (level) =>
  edited(level, inSequence(...level.cables.map(({ from, to }) => chooseCable("level", [from.id, to.id]))));
const pinned = allPinned(street);
/** Each pin's two ends, by its id. */
const pinsOf = ({ cables, built }) =>
  new Map(
    cables
      .filter(({ choice }) => choice)
      .map(({ choice }) => [choice.id, [choice.from, choice.to].map((id) => findFixing(built.layout, id).at)]),
  );

function expectPinsAt(level, wanted, within = 0.002) {
  const pins = pinsOf(level);
  expect([...pins.keys()].sort()).toEqual([...wanted.keys()].sort());
  expect(pins.size).toBeGreaterThan(0);
  for (const [id, ends] of pins)
    for (const end of [0, 1]) expect(distance(ends[end], wanted.get(id)[end])).toBeLessThan(within);
}

const isOn =
  ({ at }) =>
  (p) =>
    Math.abs(p[0] - at[0]) < 4 && Math.abs(p[2] - at[2]) < 4;
const pinsOff = (house, level = pinned) => new Map([...pinsOf(level)].filter(([, ends]) => !ends.some(isOn(house))));
const renumbered = (houses) => houses.map((each, i) => ({ ...each, name: `House${i + 1}` }));

it("changes nothing if the scene is the same", () => {
  const first = importLevel([GROUND, ...HOUSES], { roles: new Map([["House2", "prop"]]), density: 0.5 });
  expect(importLevel([GROUND, ...HOUSES], { into: first }).project).toBe(first.project);
});

it("loses only the pins of an erased house when names are an order, and a role stays with its object", () => {
  const before = importLevel([GROUND, ...HOUSES], { into: pinned, roles: new Map([["House6", "prop"]]) });
  const after = importLevel([GROUND, ...renumbered(HOUSES.toSpliced(1, 1))], { into: before });
  expectPinsAt(after, pinsOff(HOUSES[1]));
  expect(after.plan.report).toMatchObject({ vanished: ["House2"], unmatched: ["House2"], moved: [], appeared: [] });
  expect(rolesOf(after)).toMatchObject({ House4: "building", House5: "prop" });
});

it("knows a house that was renamed and nudged at once", () => {
  const after = importLevel([GROUND, ...HOUSES.with(0, { ...HOUSES[0], name: "Inn", at: [0.3, 0, -8] })], {
    into: pinned,
  });
  const moved = [...pinsOf(pinned)].map(([id, ends]) => [
    id,
    ends.map((p) => (isOn(HOUSES[0])(p) ? add(p, [0.3, 0, 0]) : p)),
  ]);
  expectPinsAt(after, new Map(moved));
  expect(after.cell.buildings.find(({ id }) => id === "house1").name).toBe("Inn");
});

it("keeps what is on the unchanged walls of a joined mesh", () => {
  const before = allPinned(importLevel([GROUND, joined("Mesh", HOUSES)]));
  const grown = HOUSES.with(0, { ...HOUSES[0], boxes: [...COTTAGE, box([-4, 0, 0], [2, 2, 3])] });
  const after = importLevel([GROUND, joined("Mesh", grown.toSpliced(2, 1))], { into: before });
  expect(after.plan.report.reshaped).toHaveLength(1);
  expectPinsAt(after, pinsOff(HOUSES[2], before));
});

it("follows a house that moved within a joined mesh, and gives its pins to no other that takes its number", () => {
  const before = allPinned(importLevel([GROUND, joined("Mesh", HOUSES)]));
  const last = HOUSES[5];
  const again = (house) => importLevel([GROUND, joined("Mesh", HOUSES.with(5, house))], { into: before });
  const shifted = (p) => (isOn(last)(p) ? add(p, [3, 0, 0]) : p);
  const moved = [...pinsOf(before)].map(([id, ends]) => [id, ends.map(shifted)]);
  expectPinsAt(again({ ...last, at: shifted(last.at) }), new Map(moved));
  expectPinsAt(again({ boxes: [box([0, 0, 0], [7.2, 9, 6.2])], at: [34, 0, 8] }), pinsOff(last, before));
});

it("follows the empties that name an object's fixings as they come and go", () => {
  function marked(names, into) {
    const document = sceneOfObjects([GROUND, ...HOUSES]);
    const house = document.getRoot().listNodes()[1];
    for (const [x, name] of names.entries()) house.addChild(document.createNode(name).setTranslation([x, 6, 3.1]));
    return importLevel(document, { into });
  }
  const idsOn = ({ cell }) => cell.buildings.find(({ id }) => id === "house1").found.map(({ id }) => id);
  const two = marked(["fixing_1", "fixing_2"], street);
  const one = marked(["fixing_1"], two);
  expect([two, one, marked([], one)].map(idsOn)).toEqual([["fixing_1", "fixing_2"], ["fixing_1"], idsOn(street)]);
  expect(marked(["fixing_1"], one).project).toBe(one.project);
});

it("keeps every pin when houses are joined into one building, and parted again", () => {
  const one = importLevel([GROUND, ...HOUSES], { into: pinned, joined: [["House1", "House2", "House3"]] });
  expect(one.cell.buildings).toHaveLength(5);
  expectPinsAt(one, pinsOf(pinned));
  expectPinsAt(importLevel([GROUND, ...HOUSES], { into: one, joined: [] }), pinsOf(pinned));
});

it("lists what it cannot match, keeps its wires, and relinks it", () => {
  const { id, at } = pinned.built.layout.fixings.find(({ owner }) => owner.id === "house2");
  const wire = wireSchema.parse({ id: "bell", points: [{ fixing: id }, [0, 1, 0]] });
  const wired = edited(
    pinned,
    editCell("level", (cell) => cell.wires.push(wire)),
  );
  const others = HOUSES.toSpliced(1, 1);
  const gone = importLevel([GROUND, ...others], { into: wired });
  expect([...unmatchedOf(gone.cell).keys()]).toEqual(["house2"]);
  expect(distance(gone.cell.wires[0].points[0], at)).toBeLessThan(0.001);

  const finding = cellFindings(gone.built, gone.source).find(({ rule }) => rule === "unmatched");
  expect(edited(gone, quickFix(finding, gone.project).edit).built.stringing.orphans).toEqual([]);

  const elsewhere = importLevel([GROUND, ...others, { ...HOUSES[1], name: "Inn", at: [11, 0, -11] }], { into: gone });
  const relinked = edited(elsewhere, relinkBuilding("level", "house2", "inn"));
  expect([relinked.built.stringing.orphans, unmatchedOf(relinked.cell).size]).toEqual([[], 0]);
  expect(relinked.cell.wires[0].points[0].fixing).toMatch(/^inn\//);

  const back = importLevel([GROUND, ...HOUSES], { into: gone });
  expectPinsAt(back, pinsOf(pinned));
  expect(back.built.wires[0].anchors[0]).toEqual(at);
});

it("keeps edited fixings through a change of mesh, and shares an edit among copies", () => {
  const { layout } = street.built;
  const [erased, moved] = layout.fixings.filter(({ owner, facing }) => owner.id === "house1" && facing[2] > 0.9);
  const spot = spotOnSurface(hitParts(layout, { origin: [1, 4, 0], direction: [0, 0, -1] }));
  const worked = edited(
    street,
    inSequence(removeFixing("level", erased, "recipe"), changeFixing("level", moved, "building", { spot }).edit),
  );
  expect(worked.built.layout.fixingCount).toBe(layout.fixingCount - 6);

  const porched = HOUSES.map((each) => ({ ...each, boxes: PORCHED }));
  const mounts = importLevel([GROUND, ...porched], { into: worked }).built.layout.fixings.map(mountOf);
  expect([[1, 4, -5], mountOf(erased)].map((p) => mounts.some((mount) => distance(mount, p) < 0.01))).toEqual([
    true,
    false,
  ]);
});
const PORCHED = [...COTTAGE, box([4, 0, 0], [2, 2, 2])];

it("thins fixings and spares those that hold pins", () => {
  const { from, to } = street.cables[0];
  const before = edited(street, chooseCable("level", [from.id, to.id]));
  const thin = edited(before, setFixingDensity("level", finish(fixingsAtDensity(before.built, 0.4))));
  expect(thin.built.layout.fixingCount / street.built.layout.fixingCount).toBeCloseTo(0.45, 0.7);
  expectPinsAt(thin, pinsOf(before));
  expect(importLevel([GROUND, ...HOUSES], { into: thin }).project).toBe(thin.project);
});

it("erases and paints with a brush", () => {
  const [eaves, low] = [6.7, 4].map((y) => ({ at: [0, y, -5], radius: 1.2 }));
  const counts = (level) => [eaves, low].map((brush) => fixingsUnderBrush(level.built.layout, brush).length > 0);
  const erased = edited(street, eraseWithBrush(street.built, eaves));
  const painted = edited(erased, paintWithBrush(erased.built, low, 1, "recipe"));
  const restored = edited(erased, paintWithBrush(erased.built, eaves, 0.1));
  expect([street, erased, painted].map(counts)).toEqual([
    [true, false],
    [false, false],
    [false, true],
  ]);
  expect(fixingsUnderBrush(painted.built.layout, { ...low, at: [22, 4, -5] }).length).toBeGreaterThan(0);
  expect(restored.cell).toEqual(street.cell);
});

it("restrings only near an edit, with the result of a fresh run", () => {
  const long = importLevel([
    { ...GROUND, scale: [3, 1, 1] },
    ...cottages(12).filter((_, i) => i % 12 < 2 || i % 12 > 9),
  ]);
  const build = cellBuilder();
  const before = build(long.source, long.cell).stringing.cables;
  const after = edited(long, removeFixing("level", long.cables.find(({ from }) => from.at[0] < 5).from, "building"));
  const cables = build(after.source, after.cell).stringing.cables;
  expect(cables.map(({ id }) => id)).toEqual(after.cables.map(({ id }) => id));
  const far = cables.filter(({ from }) => from.at[0] > 90);
  expect([far.length > 0, far.every((cable) => before.includes(cable))]).toEqual([true, true]);
});

it("upgrades a cell of boxes, and takes its pins to the real walls", () => {
  const objects = [GROUND, ...cottages(1)];
  const empty = { ...street.project, recipes: [], cells: [{ ...street.cell, buildings: [], source: undefined }] };
  const plan = planImport(empty, empty.cells[0], { file: "level.glb", scene: readScene(sceneOfObjects(objects)) });
  const boxes = allPinned(edited({ project: empty }, applyImport(empty.cells[0], plan)));
  const upgraded = importLevel(objects, { into: boxes });
  expectPinsAt(upgraded, pinsOf(boxes), 0.8);
  expect(upgraded.project.recipes.flatMap(({ parts }) => parts.map(({ surface }) => surface)).sort()).toEqual([
    "ground",
    "solid",
  ]);
  expect(faultsOf(upgraded).filter((fault) => fault.includes("floats"))).toEqual([]);
});
