import { join } from "node:path";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { differingPixels, expect, test, writeProject } from "./support/editor.ts";

test("a cell that is drawn in tiles follows edits, frees what they replace, and rests when idle", async ({
  launch,
  scratch,
}) => {
  const editor = await launch(writeProject(join(scratch, "town"), referenceStreet(6)));
  expect(await editor.probe((probe) => probe.scene().tiles("taut").length)).toBeGreaterThan(4);
  await editor.lookFrom([-6, 5, 0], [20, 7, 0]);
  await editor.clickAt([9.5, 3.5, -6.5]);
  await editor.page.mouse.move(0, 0);
  await editor.page.evaluate(() => document.activeElement.blur());
  const geometries = () => editor.probe((probe) => probe.rendererInfo().memory.geometries);
  const before = await editor.picture();
  const held = await geometries();

  await editor.press("ArrowLeft");
  expect(differingPixels(before, await editor.picture())).toBeGreaterThan(2000);
  for (let i = 0; i < 10; i++) {
    await editor.press("ArrowLeft");
    await editor.settle();
  }
  for (let i = 0; i < 11; i++) await editor.press("Mod+Z");
  expect(differingPixels(before, await editor.picture())).toBe(0);
  expect(await geometries()).toBeLessThanOrEqual(held);

  const frame = () => editor.probe((probe) => probe.rendererInfo().render.frame);
  await editor.settle();
  const drawn = await frame();
  for (let i = 0; i < 5; i++) await editor.settle();
  expect(await frame()).toBe(drawn);
});
