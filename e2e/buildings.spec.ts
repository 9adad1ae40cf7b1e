import { join } from "node:path";
import { addCell, emptyCell } from "../shared/edits/project.ts";
import { holding, oneStep, pairIn, row, selectedIds, undoLabels } from "./support/arranging.ts";
import { differingPixels, expect, readJson, test } from "./support/editor.ts";

const EYE = [40, 42, 14];

test("buildings are selected, moved, turned, changed and copied", async ({ launch, scratch }) => {
  const editor = await launch(pairIn(scratch, addCell({ ...emptyCell("Yard"), id: "yard" })));
  const { page } = editor;
  const original = await editor.cell();
  const bakery = async () => (await editor.cell()).buildings.find(({ id }) => id === "bakery");
  const undoAll = async () => {
    for (const _ of await undoLabels(editor)) await editor.press("Mod+Z");
  };
  const exported = async (name) => {
    await editor.exportTo(join(scratch, name));
    await page.getByRole("button", { name: "Dismiss" }).first().click();
    return readJson(scratch, name, "town.cell.json");
  };
  await editor.lookFrom(EYE, [0, 0, 0]);

  await test.step("click, shift-click, a box and Select all", async () => {
    await editor.clickAt([-2, 8, -12]);
    await holding(editor, "Shift", () => editor.clickAt([-2, 8, 12]));
    expect(await selectedIds(editor)).toEqual(["bakery", "inn"]);
    await editor.press("Escape");
    await editor.drag([10, 0, 20], [-16, 0, 3]);
    expect(await selectedIds(editor)).toEqual(["inn"]);
    await editor.press("Mod+A");
    expect((await selectedIds(editor)).sort()).toEqual(["bakery", "bell", "inn"]);
    await editor.clickAt([16, 0, 0]);
    expect(await selectedIds(editor)).toEqual([]);
  });

  await test.step("no stale preview: the picture and the export follow a drag, then return exactly", async () => {
    const [firstExport, picture] = [await exported("before"), await editor.picture()];
    await editor.drag([0, 8, -11], [5, 8, -11], { release: false });
    await editor.press("Escape");
    await page.mouse.up();
    expect(await editor.cell()).toEqual(original);
    await oneStep(editor, "Move building", () => editor.drag([-2, 8, -12], [2.1, 8, -13.1]));
    expect((await bakery()).at).toEqual([4, 0, -11]);
    const { fixings } = await exported("moved");
    const eave = fixings.find(({ id }) => id === "bakery/walls/eave").at;
    expect(eave).toEqual([0.8, 8, -6.85]);
    expect(await editor.probe((probe) => probe.built().wires[0].anchors[0])).toEqual(
      eave.map((v) => expect.closeTo(v)),
    );
    await editor.press("Mod+Z");
    await editor.press("Escape");
    expect(await exported("undone")).toEqual(firstExport);
    expect(differingPixels(await editor.picture(), picture)).toBeLessThan(50);
  });

  await test.step("the gizmo moves along one axis, and turns in steps", async () => {
    await row(editor, "bakery").click();
    const size = Math.hypot(EYE[0], EYE[1], EYE[2] + 10) * 0.13;
    for (const axis of [0, 1, 2]) {
      const along = (reach) => [0, 0, -10].map((value, i) => value + (i === axis ? reach : 0));
      await oneStep(editor, "Move building", () => editor.drag(along(size), along(size + 2.1)));
      expect((await bakery()).at).toEqual(along(2));
      await editor.press("Mod+Z");
    }
    const onRing = size * 0.72 * Math.SQRT1_2;
    await oneStep(editor, "Turn building", () => editor.drag([onRing, 0, onRing - 10], [onRing, 0, -onRing - 10.3]));
    expect(await bakery()).toMatchObject({ at: [0, 0, -10], yaw: 90 });
  });

  await test.step("keys nudge and turn by the chosen steps, and values can be typed", async () => {
    await editor.press("]");
    await expect(page.getByLabel("Grid step")).toHaveValue("1");
    await editor.press("ArrowUp");
    await editor.press("E");
    expect(await bakery()).toMatchObject({ at: [-1, 0, -10], yaw: 75 });
    await editor.type("Position X", 0);
    await editor.type("Position Z", 0);
    await editor.type("Yaw", 90);
    const hook = (probe) => probe.built().layout.fixings.find(({ id }) => id === "bakery/frame/hook").at;
    expect(await editor.probe(hook)).toEqual([0, 5, -2]);
    await undoAll();
  });

  await test.step("a parameter is overridden and reset, and a fixing switched off and restored", async () => {
    await editor.type("Width", 12);
    expect((await bakery()).parameters).toEqual({ width: 12 });
    await editor.button("Reset width").click();
    await editor.type("Scale X", -2);
    expect((await bakery()).scale).toEqual([-2, 1, 1]);
    await editor.type("Scale X", 1);
    await editor.press("Escape");
    await editor.clickAt([0, 8, -5.85]);
    await editor.press("Delete");
    await row(editor, "bakery").click();
    await editor.button("Restore walls/eave#1").click();
    expect(await editor.cell()).toEqual(original);
  });

  const expectLinkedCopies = async (count) => {
    await expect.poll(async () => (await editor.cell()).buildings.length).toBe(count);
    const [{ wires, cables }, [first, second]] = [await editor.cell(), await selectedIds(editor)];
    expect([first, second]).toEqual([expect.stringMatching(/^bakery-/), expect.stringMatching(/^inn-/)]);
    expect(wires.at(-1).points).toMatchObject([{ fixing: `${first}/walls/eave` }, {}, { building: second }]);
    expect(cables.at(-1)).toMatchObject({ from: `${first}/walls/eave#2`, to: `${second}/walls/eave` });
  };

  await test.step("duplicates are joined to each other", async () => {
    await holding(editor, "Shift", () => row(editor, "inn").click());
    await oneStep(editor, "Duplicate buildings", () => editor.press("Mod+D"));
    await expectLinkedCopies(4);
  });

  await test.step("they are cut, and pasted in another cell under the pointer", async () => {
    await oneStep(editor, "Cut buildings", () => editor.press("Mod+X"));
    expect(await editor.cell()).toEqual(original);
    await row(editor, "Yard").click();
    await editor.lookFrom(EYE, [0, 0, 0]);
    await editor.moveTo([15, 0, 2]);
    await oneStep(editor, "Paste", () => editor.press("Mod+V"));
    await expectLinkedCopies(2);
    expect((await editor.cell()).buildings[0].at).toEqual([15, 0, -8]);
  });

  await test.step("panning with the middle button pastes nothing", async () => {
    await editor.app.evaluate(({ clipboard }) => clipboard.writeText("some words", "selection"));
    await page.mouse.click(600, 200, { button: "middle" });
    await editor.settle();
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect((await editor.cell()).buildings).toHaveLength(2);
  });

  await test.step("other text on the clipboard is refused in plain words", async () => {
    await editor.app.evaluate(({ clipboard }) => clipboard.writeText("milk, eggs"));
    await editor.press("Mod+V");
    await expect(page.getByRole("alert")).toContainText("holds no buildings");
  });

  await test.step("deleting a building frees its wire and takes its pinned cable with it", async () => {
    await row(editor, "town").click();
    await row(editor, "inn").click();
    await oneStep(editor, "Delete building", () => editor.press("Delete"));
    expect((await editor.cell()).wires[0].points[2]).toEqual([-3, 3, 5.9]);
    expect((await editor.cell()).cables).toEqual([]);
  });
});
