import { holding, oneStep, pairIn, row, selectedIds, undoLabels } from "./support/arranging.ts";
import { differingPixels, expect, test } from "./support/editor.ts";

test("everything in a cell is moved, cut and pasted together", async ({ launch, scratch }) => {
  const folder = pairIn(scratch, (project) => {
    Object.assign(project.cells[0], {
      streets: [
        {
          id: "high",
          points: [
            [-10, 0],
            [50, 0],
          ],
          width: 6,
        },
      ],
      zones: [
        {
          id: "square",
          points: [
            [20, 10],
            [28, 10],
            [28, 18],
          ],
          mess: 0,
        },
      ],
      seas: [{ id: "bay", at: [0, -1, 30], size: [10, 10] }],
      winches: [{ id: "free", at: [20, 9, -9] }],
    });
    return project;
  });
  const editor = await launch(folder);
  const places = ({ buildings, streets, zones, seas, winches }) =>
    [buildings[0].at, streets[0].points[0], zones[0].points[0], seas[0].at, winches[0].at].map(([x]) => x);
  await editor.lookFrom([0, 60, 50], [0, 0, 0]);
  const before = places(await editor.cell());
  await editor.press("Mod+A");
  await editor.press("ArrowRight");
  const moved = await editor.cell();
  expect(places(moved)).toEqual(before.map((x) => x + 0.5));
  await oneStep(editor, "Cut selection", () => editor.press("Mod+X"));
  await expect(editor.page.getByText("An empty cell")).toBeVisible();
  await editor.page.mouse.move(0, 0);
  await oneStep(editor, "Paste", () => editor.press("Mod+V"));
  const pasted = await editor.cell();
  expect([places(pasted), pasted.wires.length, pasted.cables.length]).toEqual([places(moved), 1, 1]);
});

test("the habits of a level designer", async ({ launch, scratch }) => {
  const folder = pairIn(scratch, (project) => {
    project.cells[0].buildings[1].parameters = { width: 9 };
    return project;
  });
  const editor = await launch(folder);
  const { page } = editor;
  const bakery = async () => (await editor.cell()).buildings[0];
  const pixelOf = (point) => editor.probe((probe, at) => probe.toWindow(at), point);
  const ROOF = [-2, 8, -12];
  await editor.lookFrom([34, 30, 6], [0, 4, 0]);

  await test.step("the keys follow the pointer out of the outliner, and fields take sums", async () => {
    await row(editor, "bakery").click();
    await editor.moveTo([8, 0, 12]);
    await oneStep(editor, "Nudge building", () => editor.press("ArrowUp"));
    await editor.type("Position X", "3*2.4-7.2");
    expect((await bakery()).at).toEqual([0, 0, -10]);
    await holding(editor, "Shift", () => row(editor, "inn").click());
    await expect(editor.field("Width")).toHaveAttribute("placeholder", "Mixed");
    await editor.press("Escape");
  });

  await test.step("the context menu hides a building, and its row brings it back", async () => {
    const whole = await editor.picture();
    await page.mouse.click(...(await pixelOf(ROOF)), { button: "right" });
    await page.getByRole("menuitem", { name: "Hide", exact: true }).click();
    await expect(page.getByLabel("Out of sight")).toHaveText("1 hidden");
    expect(differingPixels(whole, await editor.picture())).toBeGreaterThan(10_000);
    await row(editor, "bakery").getByRole("button", { name: "Show" }).click();
    await row(editor, "bakery").click({ button: "right" });
    await page.getByRole("menuitem", { name: "Copy", exact: true }).click();
    // A menu's command runs once the menu has closed.
    await editor.settle();
    await page.mouse.click(...(await pixelOf([8, 0, 12])), { button: "right" });
    await oneStep(editor, "Paste", () => page.getByRole("menuitem", { name: "Paste" }).click());
  });

  await test.step("a click in the history goes back to that step", async () => {
    await editor.button("Undo history").click();
    await editor.button("Start").click();
    expect([await undoLabels(editor), (await editor.cell()).buildings.length]).toEqual([[], 2]);
    await editor.button("Close the history").click();
  });

  await test.step("from the top there is no perspective, and the tools work there", async () => {
    await editor.button("Look from the top").click();
    await editor.settle();
    expect(await pixelOf(ROOF)).toEqual((await pixelOf([-2, 0, -12])).map((value) => expect.closeTo(value, 0)));
    await editor.press("D");
    await holding(editor, "Control", () => editor.drag([10, 0, -5], [10, 0, 5]));
    expect(Number.parseFloat(await page.getByLabel("Distance").textContent())).toBeCloseTo(10, 0);
    await editor.press("V");
    await editor.press("T");
    await expect(editor.button("Perspective")).toBeVisible();
  });

  await test.step("a cable shows its clearance, and a fixing takes metres", async () => {
    await row(editor, "bakery – inn").click();
    await expect(page.getByText(/^7\.\d\d m clear$/)).toBeVisible();
    await editor.button("bakery · Wall top 3").click();
    await editor.type("In metres Y", 6);
    expect((await bakery()).fixings).toMatchObject([{ at: [0.9, 0.75, 1] }]);
    await editor.press("Mod+Z");
  });

  await test.step("changed keys, the camera and the selection are there after a restart", async () => {
    await editor.press("F1");
    await page.getByRole("radio", { name: "Blender" }).click();
    await editor.button("Change the keys for Lock").click();
    await editor.press("N");
    await expect(page.getByText("N was taken from “Night”.")).toBeVisible();
    await editor.press("Escape");
    await editor.lookFrom([20, 25, -30], [1, 2, 3]);
    await row(editor, "inn").click();
    await editor.press("N");
    await page.reload();
    await expect(row(editor, "inn").getByRole("button", { name: "Unlock" })).toBeVisible();
    expect(await selectedIds(editor)).toEqual(["inn"]);
    expect((await editor.probe((probe) => probe.cameraPose())).eye.map(Math.round)).toEqual([20, 25, -30]);
    await editor.press("N");
    await oneStep(editor, "Delete building", () => editor.press("X"));
    expect((await editor.cell()).cables).toEqual([]);
  });
});
