import { describe, expect, test } from "vitest";
import { followingAbroad } from "../edits/abroad.ts";
import { changeThing } from "../edits/dressing.ts";
import { editRecipe } from "../edits/edit.ts";
import { changeFixing, spotOf } from "../edits/fixings.ts";
import { removeCell } from "../edits/project.ts";
import { removeGroup } from "../edits/remove.ts";
import { STATES } from "../format/cell.ts";
import { distance, polylineLength } from "../geometry/vector.ts";
import { findFixing } from "../layout/layout.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { builtOf } from "../testing/build.ts";
import { findingsOf, fixed, shapesOfRun, twoHouses } from "../testing/dressing.ts";

const START = [0, 5, -5.9];
const runThrough = (...points) => twoHouses({ runs: [{ id: "feed", points, stretches: ["hug"] }] });
const linesOf = (whole, state) => shapesOfRun(builtOf(whole), "feed", state).map(({ pieces }) => pieces[0].points);

describe("a stretch whose end is missing", () => {
  test("is drawn straight to the nearest fixing of the same building, which its fix takes", () => {
    const whole = runThrough(START, { fixing: "inn/walls/gone" });
    for (const state of STATES) expect(linesOf(whole, state)).toEqual([[START, builtOf(whole).runs[0].ends[1].at]]);
    expect(findingsOf(whole)).toMatchObject([{ severity: "error", rule: "looseRun" }]);
    expect(fixed(whole).cells[0].runs[0].points[1]).toEqual({ fixing: "inn/walls/meter" });
    expect(findingsOf(fixed(whole))).toEqual([]);
  });

  test.each([
    { fixing: "gone/walls/eave" },
    { building: "gone", at: [0, 0, 0] },
    { cable: "gone" },
    { cell: "gone", fixing: "a/b/c" },
  ])("dangles in the open from its other end (%j)", (point) => {
    const whole = runThrough(START, point);
    const [line] = linesOf(whole, "taut");
    expect(line[0]).toEqual(START);
    expect(distance(...line)).toBeGreaterThan(1);
    expect(builtOf(whole).layout.obstacles.hit(line)).toBeUndefined();
    expect(findingsOf(whole)).toMatchObject([{ severity: "error", at: line[1] }]);
  });

  test("in the middle of a run joins the points on either side", () => {
    const whole = runThrough([0, 5, -5], { fixing: "gone/walls/eave" }, [0, 5, 5]);
    expect(builtOf(whole).runs[0].ends[1].at).toEqual([0, 5, 0]);
    expect(linesOf(whole, "slack")).toHaveLength(2);
    expect(fixed(whole).cells[0].runs[0].points).toHaveLength(2);
  });
});

describe("a wire's stretch whose end is missing", () => {
  const wireTo = (point) => twoHouses({ wires: [{ id: "bell", points: [START, point] }] });

  test("is drawn straight to the nearest fixing of the same building, which its fix takes", () => {
    const whole = wireTo({ fixing: "inn/walls/gone" });
    const { wires, layout } = builtOf(whole);
    const { at } = findFixing(layout, "inn/walls/meter");
    expect(polylineLength(wires[0].stretches[0].master)).toBeCloseTo(distance(START, at), 6);
    expect(findingsOf(whole)).toMatchObject([{ severity: "error", rule: "looseWire", at }]);
    expect(fixed(whole).cells[0].wires[0].points[1]).toEqual({ fixing: "inn/walls/meter" });
  });

  test("dangles when its building is gone, and is an error, so that no export holds the guess", () => {
    const whole = wireTo({ building: "gone", at: [0, 0, 0] });
    expect(polylineLength(builtOf(whole).wires[0].stretches[0].master)).toBeGreaterThan(1);
    expect(findingsOf(whole)).toMatchObject([{ severity: "error", rule: "looseWire" }]);
  });
});

describe("a run into another cell", () => {
  const EAVE = [40, 7, -5.85];
  const mill = { id: "mill", recipe: "house", at: [40, 0, -10], yaw: 0 };
  function twoCells(point = {}, buildings = [mill]) {
    const end = { cell: "west", fixing: "mill/walls/eave", ...point };
    const whole = twoHouses({ runs: [{ id: "feed", points: [[4, 6, -4], end] }] });
    return { ...whole, cells: [whole.cells[0], { ...whole.cells[0], id: "west", runs: undefined, buildings }] };
  }
  const farPoint = ({ cells }) => cells[0].runs[0].points[1];
  const edited = (change, whole = twoCells()) => followingAbroad(change)(whole);

  test("leaves its own cell's file alone when the fixing only moves", () => {
    const whole = twoCells();
    expect(edited(changeThing("west", "buildings", "mill", { at: [50, 0, 0] }), whole).cells[0]).toBe(whole.cells[0]);
  });

  test.each(["building", "recipe"])("follows a fixing that is moved to another part of its %s", (scope) => {
    const whole = twoCells();
    const fixing = findFixing(buildCell(whole, whole.cells[1]).layout, "mill/walls/eave");
    const spot = { ...spotOf(fixing), part: fixing.owner.resolved.parts.find(({ id }) => id === "sill") };
    const moved = edited(changeFixing("west", fixing, scope, { spot }).edit, whole);
    expect([farPoint(moved).fixing, findingsOf(moved)]).toEqual(["mill/sill/eave", []]);
  });

  test("stays in its place in a row that is respaced", () => {
    const spaced = (spacing) =>
      editRecipe("house", ({ parts }) => {
        const eave = parts.find(({ id }) => id === "walls").fixings.find(({ id }) => id === "eave");
        Object.assign(eave, { at: [0, 1, 1], row: { to: [1, 1, 1], spacing } });
      });
    const whole = spaced(3)(twoCells({ fixing: "mill/walls/eave#1" }));
    expect(farPoint(edited(spaced(1), whole))).toEqual({ cell: "west", fixing: "mill/walls/eave#3", near: EAVE });
  });

  test("passes to the building that takes its building's place", () => {
    const renamed = edited(changeThing("west", "buildings", "mill", { id: "store" }));
    expect([farPoint(renamed).fixing, findingsOf(renamed)]).toEqual(["store/walls/eave", []]);
  });

  test.each([removeGroup("west", { buildings: ["mill"] }), removeCell("west")])(
    "still reaches to where it ended when that is deleted (%#)",
    (change) => {
      const left = edited(change);
      expect(linesOf(left, "slack")).toEqual([[[4, 6, -4], EAVE]]);
      expect([farPoint(fixed(left)), findingsOf(fixed(left))]).toEqual([EAVE, []]);
    },
  );

  test("hangs as before when the id was changed outside the editor, with a warning that relinks it", () => {
    const whole = twoCells({ near: EAVE }, [{ ...mill, id: "store" }]);
    expect(linesOf(whole, "slack")).toEqual(linesOf(twoCells(), "slack"));
    expect(findingsOf(whole)).toMatchObject([{ severity: "warning" }]);
    expect([farPoint(fixed(whole)).fixing, findingsOf(fixed(whole))]).toEqual(["store/walls/eave", []]);
  });
});
