import { expect, it } from "vitest";
import { clipOf, parseClip, pasteClip, whyTooFull, withNewIds } from "../edits/clip.ts";
import { freeShift } from "../edits/freeShift.ts";
import { moved, moveGroup } from "../edits/motion.ts";
import { removeGroup } from "../edits/remove.ts";
import { cellSchema } from "../format/cell.ts";
import { FLAT_GROUND } from "../layout/ground.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { cellFindings } from "../problems/findProblems.ts";
import { joinedPair } from "../testing/joinedPair.ts";
import { isEmpty, LISTS, pointsOf } from "./things.ts";

function townOfEverything() {
  const pair = joinedPair();
  const paved = cellSchema.parse({
    ...pair.cells[0],
    streets: [
      {
        id: "high",
        points: [
          [-20, 0],
          [40, 0],
        ],
        width: 6,
      },
    ],
    zones: [
      {
        id: "square",
        points: [
          [0, 0],
          [8, 0],
          [8, 8],
        ],
        mess: 0,
      },
    ],
    seas: [{ id: "bay", at: [0, -1, 60], size: [30, 10] }],
    winches: [{ id: "free", at: [9, 9, 9] }],
  });
  const pole = buildCell(pair, paved).layout.buildings.find(({ automatic }) => automatic).fixings[0];
  const cell = cellSchema.parse({
    ...paved,
    cables: [...paved.cables, { id: "to-pole", from: pole.id, to: "bakery/walls/eave" }],
    wires: [...paved.wires, { id: "stay", points: [{ fixing: pole.id }, [0, 0, 0]] }],
  });
  return { project: { ...pair, cells: [cell] }, cell, pole };
}

const { project, cell, pole } = townOfEverything();
const built = buildCell(project, cell);
const selectable = LISTS.filter((list) => list !== "cables" && cell[list]);
const all = Object.fromEntries(selectable.map((list) => [list, cell[list].map(({ id }) => id)]));
const copyOf = (group) => withNewIds(parseClip(JSON.stringify(clipOf(cell, project.recipes, group, built.layout))));

it("moves every kind of thing by the same step", () => {
  expect(selectable).toEqual(expect.arrayContaining(["buildings", "streets", "wires", "zones", "seas", "winches"]));
  const [after] = moveGroup("town", all, { shift: [100, 0, -7] }, FLAT_GROUND)(project).cells;
  expect(pointsOf(after)).toEqual(pointsOf(cell).map(([x, y, z]) => [x + 100, y, z - 7]));
});

it("turns a sea by the nearest quarter, at its own level on any ground", () => {
  const { seas } = moved(cell, { yaw: 80, pivot: [0, 0, 60] }, FLAT_GROUND, () => 5);
  expect(seas).toMatchObject([{ at: [0, -1, 60], size: [10, 30] }]);
});

it("deletes every kind of thing, and leaves no empty optional list", () => {
  const [after] = removeGroup("town", all)(project).cells;
  expect(isEmpty(after)).toBe(true);
  expect(Object.keys(after)).not.toContain("zones");
});

it("copies every kind of thing, with the pins on a street's automatic poles", () => {
  const clip = copyOf(all);
  const after = pasteClip("town", { ...clip, ...moved(clip, { shift: [500, 0, 0] }, FLAT_GROUND) })(project);
  for (const list of [...selectable, "cables"]) expect(after.cells[0][list], list).toHaveLength(2 * cell[list].length);
  const rebuilt = buildCell(after, after.cells[0]);
  const onNewPole = rebuilt.stringing.cables.filter(
    ({ choice, from, to }) => choice && [from.id, to.id].includes(pole.id.replace("high", clip.streets[0].id)),
  );
  expect(onNewPole).toHaveLength(1);
  expect(cellFindings(rebuilt, after).map(({ rule }) => rule)).not.toContain("orphanChoice");
});

it("deletes the choices on what is deleted, and leaves a wire where it hung from a pole", () => {
  const [after] = removeGroup("town", { streets: ["high"] }, { placed: built.layout.buildings })(project).cells;
  expect(after.cables).toEqual(joinedPair().cells[0].cables);
  expect(after.wires[1].points[0]).toEqual(pole.at.map((value) => expect.closeTo(value, 3)));
  expect(removeGroup("town", { buildings: ["bakery"] })(project).cells[0].cables).toEqual([]);
});

it("puts the copy of a zone or a sea beside it", () => {
  expect(freeShift(copyOf({ zones: ["square"] }), built).map(Math.abs)).toEqual([8, 0, 0]);
  expect(freeShift(copyOf({ seas: ["bay"] }), built).map(Math.abs)).toEqual([30, 0, 0]);
});

it("pastes nothing into a cell that would pass a limit", () => {
  const full = { ...cell, seas: Array.from({ length: 16 }, (_, i) => ({ ...cell.seas[0], id: `sea-${i}` })) };
  const before = { ...project, cells: [full] };
  expect(whyTooFull(full, copyOf(all))).toBe("A cell holds at most 16 seas.");
  expect(pasteClip("town", copyOf(all))(before)).toBe(before);
});
