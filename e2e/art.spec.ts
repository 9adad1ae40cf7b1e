import { rmSync } from "node:fs";
import { join } from "node:path";
import { ART, writeArt } from "../shared/testing/art.ts";
import { facingWalls, project } from "../shared/testing/build.ts";
import { differingPixels, expect, readJson, test, writeProject } from "./support/editor.ts";
import { countPixels, isBlue, isGreen, isYellow } from "./support/pixels.ts";

/** A real drop, as the system sends it. */
async function dropOn({ page }, target, file) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: x + width / 2, y: y + height / 2, data });
}

const PIN = { id: "pin", from: "a/wall/hook", to: "b/wall/hook", sag: 0.02, fate: "break" };

test("a designer hangs their own art, and takes the style to another project", async ({ launch, scratch }) => {
  const studio = await writeArt(join(scratch, "studio"), [0, 1, 0]);
  const streets = [
    {
      id: "lane",
      points: [
        [-20, -30],
        [40, -30],
      ],
      width: 6,
    },
  ];
  const folder = writeProject(join(scratch, "town"), facingWalls(12, 6, { mess: 0, cables: [PIN], streets }));
  const editor = await launch(folder, { size: [1100, 700] });
  const { page } = editor;
  const style = () => editor.probe((probe) => probe.built().style);
  const pixels = async (is) => countPixels(await editor.picture(), is);
  await editor.lookFrom([6, 5.5, 6], [6, 5.6, 0]);
  await editor.press("Y");

  await test.step("a model that is dropped on the style form hangs, glows and sways", async () => {
    const before = await pixels(isGreen);
    await dropOn(editor, editor.button("Model as a hanger"), join(studio, ART.lamp));
    await expect.poll(() => pixels(isGreen)).toBeGreaterThan(before + 300);
    expect((await style()).hangers).toMatchObject([{ kind: "model", model: "models/lamp/lamp.glb" }]);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(editor.button("Its top…")).toBeInViewport();
    await editor.type("Sway", 0.5);
    const still = await editor.picture();
    for (let step = 0; step < 8; step++) await editor.button("Step forward").click();
    expect(differingPixels(await editor.picture(), still)).toBeGreaterThan(500);
  });

  await test.step("a click on the model sets where it hangs from", async () => {
    await editor.button("Its top…").click();
    const preview = page.getByRole("img", { name: "The model and its hook" });
    await expect(async () => {
      await preview.click();
      expect((await style()).hangers[0].hook?.[1]).toBeCloseTo(0.55, 0.7);
    }).toPass();
    await editor.button("Use its top").click();
    await editor.button("Done").click();
    expect((await style()).hangers[0].hook).toBeUndefined();
  });

  await test.step("a second model shares the row, and a bracket, a texture and a pole are dropped too", async () => {
    await dropOn(editor, editor.button("Another model in this row"), join(studio, ART.hook));
    await expect(editor.field("Weight")).toHaveCount(2);
    await dropOn(editor, editor.button("Model as a bracket"), join(studio, ART.hook));
    await expect.poll(async () => (await style()).bracket?.model).toBe("models/hook/hook.glb");
    await editor.type("Radius", 0.05);
    const before = await pixels(isYellow);
    await dropOn(editor, editor.field("Style name"), join(studio, ART.stripes));
    await expect.poll(() => pixels(isYellow)).toBeGreaterThan(before + 500);
    await dropOn(editor, editor.button("Model as a pole"), join(studio, ART.hook));
    await editor.button("Import").click();
    await expect.poll(async () => (await style()).pole).toMatch(/^hook-/);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  await test.step("the style is exported as one file", async () => {
    await editor.answerDialogsWith(join(scratch, "ours.swstyle"));
    await editor.button("Export style…").click();
    await expect(page.getByText("Exported plain with its art")).toBeVisible();
    await editor.button("Close the style form").click();
  });

  await test.step("a sign is hung by hand, slid along, and counted", async () => {
    const before = await pixels(isBlue);
    await editor.press("Shift+Y");
    await editor.answerDialogsWith(join(studio, ART.sign));
    await editor.button("Model").click();
    await expect(editor.button("Model")).toHaveText("sign.glb");
    await editor.clickAt([4.8, 5.77, 0]);
    await expect.poll(() => pixels(isBlue)).toBeGreaterThan(before + 1000);
    await editor.drag([4.8, 5.77, 0], [7.2, 5.77, 0]);
    expect((await editor.cell()).cables[0].hangers).toMatchObject([{ along: expect.closeTo(0.6, 1) }]);
    await editor.press("Shift+B");
    const models = await editor.probe((probe) => probe.built().mesh("taut").art.mounts.length);
    await expect(page.getByLabel("Hung models used")).toContainText(`${models} /`);
  });

  await test.step("a missing model is a problem, and the rest is still drawn", async () => {
    await editor.save();
    expect(readJson(folder, "wiring.json").version).toBe(2);
    rmSync(join(folder, "models/sign"), { recursive: true });
    await editor.press("Mod+K");
    await page.keyboard.type("Reload models");
    await editor.press("Enter");
    await page.getByRole("button", { name: /1 problem/ }).click();
    await expect(page.getByText(/models\/sign\/sign\.glb: cannot be read: it does not exist/).first()).toBeVisible();
    expect(await pixels(isYellow)).toBeGreaterThan(300);
  });

  await test.step("a plain export is a choice in the dialog", async () => {
    await editor.button("Export").click();
    await page.getByLabel("Plain materials").check();
    await editor.button("Close").click();
    await editor.exportTo(join(scratch, "unity"));
    expect(readJson(scratch, "unity/town.cell.json").plain).toBe(true);
  });

  await test.step("another project imports the style", async () => {
    const { recipes, cells } = facingWalls(12, 6, { mess: 0, cables: [PIN] });
    await editor.answerDialogsWith(
      writeProject(join(scratch, "other"), { ...project(recipes, cells[0]), name: "Other" }),
    );
    await editor.press("Mod+O");
    await expect.poll(async () => (await style())?.hangers).toEqual([]);
    await editor.lookFrom([6, 5.5, 6], [6, 5.6, 0]);
    await editor.press("Y");
    await dropOn(editor, editor.field("Style name"), join(scratch, "ours.swstyle"));
    await expect.poll(() => pixels(isYellow)).toBeGreaterThan(500);
    expect(await style()).toMatchObject({ id: "plain-2", texture: "models/plain/stripes/stripes.png" });
  });
});
