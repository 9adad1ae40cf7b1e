import { holding, near, oneStep, pairIn, row } from "./support/arranging.ts";
import { differingPixels, expect, test } from "./support/editor.ts";

test("a wire is drawn through several points, follows its buildings and is tuned", async ({ launch, scratch }) => {
  const bare = (project) => ({ ...project, cells: [{ ...project.cells[0], mess: 0, wires: [], cables: [] }] });
  const editor = await launch(pairIn(scratch, bare));
  const { page } = editor;
  const wire = async () => (await editor.cell()).wires[0];
  const anchors = () => editor.probe((probe) => probe.built().wires[0].anchors);
  await editor.lookFrom([28, 12, 3], [0, 3, 0]);

  await test.step("its points snap to a fixing, the ground and a wall", async () => {
    await editor.press("W");
    await editor.clickAt([3.2, 8.05, -5.8]);
    for (const point of [
      [6, 0, 0],
      [4, 3, 9],
    ])
      await holding(editor, "Shift", () => editor.clickAt(point));
    await oneStep(editor, "Draw wire", () => editor.clickAt([4, 3, 9]));
    expect((await wire()).points).toEqual([
      { fixing: "bakery/walls/eave#2" },
      near([6, 0.12, 0]),
      { building: "inn", at: near([-4.12, 3, 1]) },
    ]);
    await expect(page.getByText("On a fixing of bakery")).toBeVisible();
  });

  await test.step("points are added and removed, by mouse and by buttons", async () => {
    const [, a, b] = await anchors();
    const dip = (await wire()).gravity * (Math.cosh(0.5) - 1);
    const plus = a.map((value, i) => (value + b[i]) / 2 - (i === 1 ? dip : 0));
    await oneStep(editor, "Add wire point", () => editor.drag(plus, [5, 5, 4]));
    expect((await anchors())[2][1]).toBeGreaterThan(4);
    await oneStep(editor, "Delete point", () => editor.press("Delete"));
    await editor.button("Add a point").click();
    expect((await anchors())[2]).toEqual(near(plus));
    await editor.button("Remove point 3").click();
    await editor.type("Point 2 Y", 4);
    expect((await wire()).points[1]).toEqual(near([6, 4, 0]));
  });

  await test.step("dragging the wire itself moves its loose points only", async () => {
    const before = (await wire()).points;
    const grip = await editor.probe((probe) => probe.built().wires[0].stretches[0].master[16]);
    await oneStep(editor, "Move wire", () => editor.drag(grip, [grip[0], grip[1], grip[2] + 2]));
    expect((await wire()).points).toEqual([before[0], near([6, 4, 2]), before[2]]);
    await editor.press("Mod+Z");
  });

  await test.step("an end follows its building as that moves and turns", async () => {
    await row(editor, "inn").click();
    await editor.type("Position Z", 14);
    await editor.type("Yaw", 90);
    expect((await anchors())[2]).toEqual(near([1, 3, 18.12]));
    await editor.press("Mod+Z");
    await editor.press("Mod+Z");
  });

  await test.step("each slider is one undo step, and changes the picture", async () => {
    await editor.lookFrom([12, 5, -2], [5, 5, -2]);
    await row(editor, "Wire 1").click();
    const sliders = { Gravity: "gravity", "Sub-splines": "subSplines", Amplitude: "amplitude", Frequency: "frequency" };
    for (const [label, key] of Object.entries({ ...sliders, Radius: "radius", Sides: "sides", Steps: "steps" })) {
      const [before, picture] = [await wire(), await editor.picture()];
      const slider = page.getByRole("slider", { name: label, exact: true });
      await slider.scrollIntoViewIfNeeded();
      const box = await slider.boundingBox();
      await oneStep(editor, `Change ${label.toLowerCase()}`, async () => {
        await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
        await page.mouse.down();
        await page.mouse.move(box.x + (["sides", "steps"].includes(key) ? -15 : 30), box.y, { steps: 3 });
        await page.mouse.up();
      });
      expect((await wire())[key], label).not.toBe(before[key]);
      expect(differingPixels(await editor.picture(), picture), label).toBeGreaterThan(100);
    }
  });

  await test.step("colour, reroll and pulse", async () => {
    const { seed } = await wire();
    await editor.type("Colour", "#0af");
    await editor.button("Reroll the strands").click();
    await page.getByLabel("Pulse", { exact: true }).check();
    expect(await wire()).toMatchObject({ color: "#00aaff", seed: seed + 1, pulse: true });
  });
});
