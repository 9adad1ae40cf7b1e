import { expect, it } from "vitest";
import { changeCell } from "../../shared/edits/project.ts";
import { readProject } from "../../shared/format/readProject.ts";
import { printProject } from "../../shared/format/writeProject.ts";
import { contextSections } from "../editor/actions/contextMenu.ts";
import { setShortcut, useKeymap } from "../editor/actions/keymap.ts";
import { keysOfPress, matchesKeys } from "../editor/actions/keys.ts";
import { actionById, allActions, runAction } from "../editor/actions/table.ts";
import { currentBuiltCell } from "../editor/state/builtCell.ts";
import { currentProject, edit, travel, undo } from "../editor/state/document.ts";
import { notify, warnOfLoss } from "../editor/state/notices.ts";
import { select, showSubject } from "../editor/state/view.ts";
import { usePlacing } from "../features/buildings/placing.ts";
import { plumbsOf } from "../features/measuring/plumbs.ts";
import { useLining } from "../features/streets/lining.ts";
import { outlineOf } from "../viewport/framing.ts";
import {
  BAKERY,
  building,
  cell,
  choose,
  click,
  drag,
  dress,
  INN,
  notices,
  openTownForEachTest,
  selected,
  steps,
} from "./testing/townFromAbove.ts";

openTownForEachTest();

it("E turns what is being dragged, and any other command waits for the drop", () => {
  drag(BAKERY, [-12, -12], () => {
    runAction("turn.rightQuarter");
    runAction("freeze.selection");
    expect([building("bakery").yaw, cell().frozen]).toEqual([-90, undefined]);
  });
  expect([building("bakery"), cell().frozen]).toMatchObject([{ at: [-10, 0, -10], yaw: -90 }, ["bakery"]]);
  expect(steps()).toHaveLength(2);
  drag(INN, [-12, 12], () => {
    runAction("edit.delete");
    runAction("tool.cancel");
  });
  expect([building("inn").at, steps().length]).toEqual([[0, 0, 10], 2]);
});

it("an undo out of sight goes there and says so, and the history can be jumped through", () => {
  edit("Change seed", changeCell("town", { seed: 8 }));
  edit("Change mess", changeCell("town", { mess: 0.5 }));
  undo();
  expect(notices()).toEqual([]);
  showSubject({ kind: "cell", id: "yard" });
  undo();
  expect([cell().id, notices()]).toEqual(["town", ["Undid “Change seed” in town"]]);
  showSubject({ kind: "cell", id: "yard" });
  travel(2);
  expect(notices()).toHaveLength(1);
  expect(cell()).toMatchObject({ seed: 8, mess: 0.5 });
});

it("an undo out of sight is shown from a cell whose style is missing", () => {
  edit("Change style", changeCell("yard", { style: "gone" }));
  edit("Change seed", changeCell("town", { seed: 8 }));
  showSubject({ kind: "cell", id: "yard" });
  undo();
  expect(cell().id).toBe("town");
});

it("a warning goes with the next edit, an error stays, and a deletion does not ask", () => {
  notify("warning", "No room");
  notify("error", "Not saved");
  warnOfLoss("Not recovered", "");
  runAction("subject.delete");
  expect([currentProject().cells.length, notices()]).toEqual([
    1,
    ["Not saved", "Not recovered", "Deleted the cell “town”"],
  ]);
});

it("a run shows its clearance where it hangs, and not where it hugs", () => {
  dress();
  const plumbs = plumbsOf([{ kind: "run", id: "feed" }], currentBuiltCell(), "slack");
  expect(plumbs).toHaveLength(1);
  expect(plumbs[0].at[2]).toBeCloseTo(0, 0);
  expect(plumbs[0].height).toBeLessThan(8);
});

it("a group is picked, moved, copied and saved as one, and a second click picks a member", () => {
  select({ kind: "building", id: "bakery" }, { kind: "sea", id: "bay" });
  runAction("group.make");
  select();
  drag(BAKERY, [-12, -12]);
  expect([building("bakery").at[0], cell().seas[0].at[0]]).toEqual([-10, -10]);
  runAction("edit.duplicate");
  const [ownBuilding, ownSea] = selected();
  expect(cell().groups.map(({ members }) => members)).toContainEqual({ buildings: [ownBuilding], seas: [ownSea] });
  expect(readProject(printProject(currentProject())).project.cells[0].groups).toEqual(cell().groups);
  runAction("edit.delete");
  click(-12, -12);
  expect([selected(), cell().groups.length]).toEqual([["bakery", "bay"], 1]);
  click(-12, -12);
  expect(selected()).toEqual(["bakery"]);
  select({ kind: "building", id: "bakery" }, { kind: "sea", id: "bay" });
  runAction("group.break");
  expect(cell().groups).toBeUndefined();
});

it("aligns edges, and makes the gaps even", () => {
  choose("bakery", "mill");
  runAction("align.maxZ");
  expect(building("mill").at).toEqual([30, 0, -10]);
  drag(INN, [3, 12]);
  choose("bakery", "inn", "mill");
  runAction("align.spreadX");
  expect(cell().buildings.map(({ at }) => at[0])).toEqual([0, 15, 30]);
});

it("a click on a fixing takes it, and not a wire that passes by", () => {
  const points = [
    [-20, 3, -5.85],
    [20, 3, -5.85],
  ];
  edit("Add wire", changeCell("town", { wires: [{ ...cell().wires[0], points }] }));
  click(0, -5.85);
  expect(selected()).toEqual(["bakery/walls/eave#1"]);
  click(12, -5.85);
  expect(selected()).toEqual(["bell"]);
});

it("a box takes fixings or cables once picking is limited to them", () => {
  runAction("selectOnly.fixing");
  drag([-20, -8], [20, -4]);
  expect(selected()).toEqual(["bakery/walls/eave", "bakery/walls/eave#1", "bakery/walls/eave#2"]);
  runAction("selectOnly.cable");
  drag([-20, -2], [20, 2]);
  expect(selected()).toContain("bakery/walls/eave#2//inn/walls/eave");
});

it("the context menu has what the selection enables", () => {
  const ids = () =>
    contextSections()
      .flat()
      .map(({ id }) => id);
  expect(ids()).toContain("edit.selectAll");
  select({ kind: "street", id: "lane" });
  expect(ids()).toEqual(expect.arrayContaining(["street.line", "edit.delete", "hide.selection", "edit.rename"]));
  expect([ids().includes("file.save"), selected()]).toEqual([false, ["lane"]]);
});

it("a cable is pinned, banned and released from its context menu", () => {
  const offered = () =>
    contextSections()
      .flat()
      .flatMap(({ id }) => (id.startsWith("cables.") ? id.slice("cables.".length) : []));
  select({ kind: "cable", id: "bakery/walls/eave#2//inn/walls/eave" });
  expect(offered()).toEqual(["banned", "automatic"]);
  runAction("cables.banned");
  expect([cell().cables[0].banned, offered()]).toEqual([true, ["pinned", "automatic"]]);
  runAction("cables.automatic");
  expect(cell().cables).toEqual([]);
});

it("a drag over a level's own object draws a box, and moves nothing", () => {
  const objects = [{ name: "Bakery", role: "building", building: "bakery" }];
  edit("Import", changeCell("town", { source: { file: "town.glb", objects, recipes: [], level: { floor: false } } }));
  drag(BAKERY, [40, -20]);
  expect([building("bakery").at, selected()]).toEqual([[0, 0, -10], ["mill"]]);
});

it("a prop stands on a roof and floats on a sea, and the sea is framed", () => {
  runAction("tool.building");
  usePlacing.setState({ recipeId: "sign" });
  click(...BAKERY);
  expect(building(selected()[0])).toMatchObject({ name: "sign 1", at: [-2, 8, -12] });
  click(0, 80);
  expect(building(selected()[0])).toMatchObject({ name: "sign 2", at: [0, -1.5, 80], float: { draft: 0.25 } });
  expect(outlineOf(currentBuiltCell())).toContainEqual([20, -1.5, 100]);
});

it("a prop that is put on a roof follows that building, until it is dragged off", () => {
  runAction("tool.building");
  usePlacing.setState({ recipeId: "sign" });
  click(...BAKERY);
  const [sign] = selected();
  runAction("tool.select");
  drag([2, -8], [-8, -8]);
  expect([selected(), building(sign)]).toMatchObject([["bakery"], { on: "bakery", at: [-12, 8, -12] }]);
  select({ kind: "building", id: "bakery" }, { kind: "building", id: sign }, { kind: "building", id: "mill" });
  runAction("align.maxX");
  expect([building("bakery").at[0], building(sign).at[0]]).toEqual([30, 28]);
  undo();
  select();
  drag([-12, -12], INN);
  expect(building(sign).on).toBe("inn");
  select();
  drag(INN, [-20, 12]);
  expect(building(sign)).not.toHaveProperty("on");
});

it("lining again replaces only the buildings that nobody has touched", () => {
  const lined = () => cell().buildings.filter(({ at }) => at[0] > 90);
  const line = (action) => {
    select({ kind: "street", id: "lane" });
    runAction(action);
  };
  line("street.line");
  const first = lined();
  line("street.lineAgain");
  expect(lined()).toEqual(first);
  const [moved, frozen] = first.map(({ id }) => id);
  choose(moved);
  runAction("nudge.away");
  choose(frozen);
  runAction("freeze.selection");
  useLining.setState({ source: "kit/old-town", seed: 2 });
  line("street.lineAgain");
  // The frozen building's cables hold on to its neighbours.
  const held = cell().cables.flatMap(({ from, to }) => [from, to].map((end) => end.split("/")[0]));
  const kept = first.map(({ id }) => id).filter((id) => [moved, frozen, ...held].includes(id));
  expect(
    lined()
      .filter(({ recipe }) => recipe === "house")
      .map(({ id }) => id),
  ).toEqual(kept);
  expect(kept.length).toBeLessThan(first.length / 2);
  expect(lined().length).toBeGreaterThan(6);
});

it("the Blender preset leaves no command without a key, and a changed key leaves its old command", () => {
  const keyed = () =>
    allActions()
      .filter(({ keys }) => keys)
      .map(({ id }) => id);
  const before = keyed();
  useKeymap.setState({ preset: "blender" });
  expect(keyed()).toEqual(expect.arrayContaining(before));
  expect(
    allActions()
      .filter(({ keys }) => keys?.includes("X"))
      .map(({ id }) => id),
  ).toEqual(["edit.delete"]);
  setShortcut("view.night", "X");
  expect([actionById("view.night").keys, actionById("edit.delete").keys]).toEqual([["X"], ["Delete"]]);
  for (const [key, code] of [
    ["+", "Equal"],
    ["7", "Numpad7"],
    ["K", "KeyK"],
    [" ", "Space"],
  ]) {
    const press = { key, code, ctrlKey: true, metaKey: true, altKey: false, shiftKey: true };
    expect(matchesKeys(keysOfPress(press), press), key).toBe(true);
  }
});
