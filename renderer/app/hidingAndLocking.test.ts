import { expect, it } from "vitest";
import { runAction } from "../editor/actions/table.ts";
import { currentBuiltCell } from "../editor/state/builtCell.ts";
import { isUnsaved } from "../editor/state/document.ts";
import { shownCell } from "../editor/state/shownCell.ts";
import { select } from "../editor/state/view.ts";
import {
  BAKERY,
  building,
  cell,
  choose,
  click,
  dress,
  openTownForEachTest,
  selected,
} from "./testing/townFromAbove.ts";

openTownForEachTest();

it("what is hidden is neither drawn nor picked, and the project does not change", () => {
  const { cables } = currentBuiltCell().stringing;
  choose("bakery", "inn");
  runAction("hide.selection");
  const shown = shownCell();
  expect([shown.cell.buildings.map(({ id }) => id), shown.wires, selected()]).toEqual([["mill"], [], []]);
  expect(shown.stringing.count).toBeLessThan(cables.length);
  expect(shown.tiles("taut")[0].mesh.indices.length).toBeLessThan(
    currentBuiltCell().tiles("taut")[0].mesh.indices.length,
  );
  click(...BAKERY);
  expect([selected(), isUnsaved(), currentBuiltCell().stringing.cables]).toEqual([[], false, cables]);
  runAction("hide.none");
  click(...BAKERY);
  runAction("hide.isolate");
  expect([shownCell().layout.buildings.map(({ id }) => id), shownCell().cell.seas]).toEqual([["bakery"], []]);
  runAction("edit.duplicate");
  expect(shownCell().layout.buildings).toHaveLength(2);
  runAction("hide.isolate");
  expect(shownCell()).toBe(currentBuiltCell());
});

const drawnIndices = () =>
  shownCell()
    .tiles("taut")
    .reduce((sum, { mesh }) => sum + mesh.indices.length, 0);

it("a hidden run, and a hidden pole line with its stays, leave nothing drawn", () => {
  dress();
  const all = drawnIndices();
  select({ kind: "run", id: "feed" });
  runAction("hide.selection");
  expect(drawnIndices()).toBeLessThan(all);
  expect(drawnIndices()).toBeGreaterThan(0);
  select({ kind: "pole line", id: "row" });
  runAction("hide.selection");
  const polesIn = ({ layout }) => layout.buildings.filter(({ id }) => id.startsWith("@row"));
  expect(polesIn(currentBuiltCell())).toHaveLength(3);
  expect([drawnIndices(), shownCell().runs, polesIn(shownCell())]).toEqual([0, [], []]);
});

it("a wire and a run stay in view when they are isolated from the buildings that hold them", () => {
  dress();
  select({ kind: "wire", id: "bell" }, { kind: "run", id: "feed" });
  runAction("hide.isolate");
  const { wires, runs, layout } = shownCell();
  expect([wires.length, runs.length, layout.buildings]).toEqual([1, 1, []]);
  expect(drawnIndices()).toBeGreaterThan(0);
});

it("what is locked cannot be picked, moved or deleted", () => {
  choose("bakery");
  runAction("lock.selection");
  choose("bakery", "mill");
  for (const id of ["nudge.right", "turn.left", "edit.delete"]) runAction(id);
  expect([building("bakery"), building("mill")]).toMatchObject([{ at: [0, 0, -10], yaw: 0 }, undefined]);
  click(...BAKERY);
  expect(selected()).toEqual([]);

  const before = cell();
  select({ kind: "fixing", id: "bakery/walls/eave" });
  runAction("edit.delete");
  expect(cell()).toBe(before);
});
