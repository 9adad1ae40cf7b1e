import { join } from "node:path";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { differingPixels, expect, test, writeProject } from "./support/editor.ts";
import { liveHeap } from "./support/heap.ts";
import { editForARound, lookAtInnerHouse, town } from "./support/town.ts";
import { drawCalls, heldByGpu, meterWebGl, setRasterising } from "./support/webGlMeter.ts";

test("a cell that is drawn in tiles follows edits, frees what they replace, and rests when idle", async ({
  launch,
  scratch,
}) => {
  const editor = await launch(writeProject(join(scratch, "town"), referenceStreet(6)));
  expect(await editor.probe((probe) => probe.built().tiles("taut").length)).toBeGreaterThan(4);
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

async function openMetered(launch, folder, project) {
  const editor = await launch(writeProject(folder, project));
  await meterWebGl(editor);
  await setRasterising(editor, false);
  return editor;
}

test("draw calls grow neither with the buildings nor with their parameters' values", async ({ launch, scratch }) => {
  const small = await openMetered(launch, join(scratch, "small"), town(1));
  const calls = await drawCalls(small);
  expect(calls).toBeGreaterThan(5);
  await small.quit();

  const project = town(12);
  for (const recipe of project.recipes.filter(({ kind }) => kind === "building")) {
    recipe.parameters = [{ id: "stack", value: 1.5 }];
    recipe.parts[2].size[1] = "stack";
  }
  for (const [i, building] of project.cells[0].buildings.entries()) {
    if (building.recipe !== "post") building.parameters = { stack: 1 + i / 100 };
  }
  const large = await openMetered(launch, join(scratch, "large"), project);
  const shapes = await large.probe((probe) => new Set(probe.built().layout.buildings.map((b) => b.resolved)).size);
  expect(shapes).toBeGreaterThan(144);
  expect(await large.probe((probe) => probe.built().tiles("slack").length)).toBeGreaterThan(20);
  expect(await drawCalls(large)).toBe(calls);
});

test("moving a house uploads a small part of a town, and a new seed uploads it a slice at a time", async ({
  launch,
  scratch,
}) => {
  const editor = await openMetered(launch, join(scratch, "town"), town(36));
  const uploaded = () => editor.page.evaluate(() => meter.uploadedBytes);
  const { roof } = await lookAtInnerHouse(editor, 36);
  await editor.clickAt(roof);
  await editor.settle();
  const before = await uploaded();
  await editor.press("ArrowUp");
  await editor.settle();
  const sent = (await uploaded()) - before;
  const whole = await editor.probe((probe) =>
    probe
      .built()
      .tiles("slack")
      .flatMap(({ mesh }) => Object.values(mesh))
      .reduce((sum, { byteLength }) => sum + byteLength, 0),
  );
  expect(sent).toBeGreaterThan(whole / 200);
  expect(sent).toBeLessThan(whole / 5);

  await editor.page.evaluate(() => (meter.largestUpload = 0));
  await editor.type("Seed", 99);
  await editor.probe(() => {});
  await editor.settle();
  expect((await uploaded()) - before).toBeGreaterThan(whole * 0.8);
  expect(await editor.page.evaluate(() => meter.largestUpload)).toBeLessThan(whole / 10);
});

test("memory, the GPU's included, is flat over many edits", async ({ launch, scratch }) => {
  const editor = await openMetered(launch, join(scratch, "town"), town(5));
  const readings = [];
  for (let round = 0; round < 6; round++) {
    await editForARound(editor, 5, round);
    if (round === 1 || round === 5) readings.push({ ...(await liveHeap(editor)), ...(await heldByGpu(editor)) });
  }
  const [early, late] = readings;
  expect(early.bytes).toBeGreaterThan(1e6);
  expect(late.objects).toBeLessThanOrEqual(early.objects);
  expect(late.bytes).toBeLessThan(early.bytes * 1.05);
  // Compiled code and the undo history are in the heap, and grow a little.
  expect(late.page + late.workers).toBeLessThan((early.page + early.workers) * 1.1);
});
