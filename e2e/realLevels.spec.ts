import { join } from "node:path";
import { applyImport } from "../shared/sceneImport/applyImport.ts";
import { planImport } from "../shared/sceneImport/planImport.ts";
import { readScene } from "../shared/sceneImport/readScene.ts";
import { project } from "../shared/testing/build.ts";
import { box, cottages, GROUND } from "../shared/testing/levels.ts";
import { writeModel } from "../shared/testing/models.ts";
import { sceneOfObjects } from "../shared/testing/scenes.ts";
import { times } from "../shared/util/times.ts";
import { holding, oneStep, row, selectedIds } from "./support/arranging.ts";
import { differingPixels, expect, test, writeProject } from "./support/editor.ts";

const ROAD = { name: "Road", boxes: [box([0, 0, 0], [110, 0.05, 6])] };
const LOW_HOUSES = [-40, 0, 40].map((x, i) => ({
  name: `House${i}`,
  boxes: [box([0, 0, 0], [6, 4.6, 6 + i])],
  at: [x, 0, -10],
}));

const fixingCount = (editor) => editor.probe((probe) => probe.built().layout.fixingCount);

test("a dropped level is strung, given poles, brushed, cut away and relinked", async ({ launch, scratch }) => {
  const write = (houses) => writeModel(join(scratch, "hamlet.glb"), sceneOfObjects([GROUND, ROAD, ...houses]));
  const file = await write(LOW_HOUSES);
  const editor = await launch(writeProject(join(scratch, "town"), project([], {})));
  const advice = editor.page.getByRole("region", { name: "Few cables" });

  await oneStep(editor, "Import scene", () => editor.drop(file));
  await expect(advice).toContainText("The cell has no cables, because");
  await oneStep(editor, "Trace roads", () => advice.getByRole("button", { name: /^Put up poles/ }).click());
  await expect(advice).toBeHidden();
  expect((await editor.cableIds()).length).toBeGreaterThan(6);
  await editor.press("Shift+B");
  await expect(editor.page.getByLabel("Level’s draw calls")).toHaveText("1");
  await expect(editor.page.getByLabel("Stringing, ms")).toHaveText(/^[\d,]+$/);
  await editor.press("Shift+B");

  await test.step("the density and the brush change its fixings", async () => {
    const found = await fixingCount(editor);
    await oneStep(editor, "Change fixing density", () => editor.type("Fixing density", 0.5));
    const thinned = await fixingCount(editor);
    expect(thinned).toBeLessThan(found);
    await editor.lookFrom([0, 12, 8], [0, 3, -7]);
    await editor.page.getByLabel("Viewport").hover();
    await editor.page.getByRole("button", { name: "Brush fixings" }).click();
    const stroke = () => editor.drag([-2, 4, -6.5], [2, 4, -6.5]);
    await oneStep(editor, "Brush fixings", stroke);
    expect(await fixingCount(editor)).toBeGreaterThan(thinned);
    await oneStep(editor, "Erase fixings", () => holding(editor, "Shift", stroke));
    expect(await fixingCount(editor)).toBeLessThan(thinned);
    await editor.press("Escape");
  });

  await test.step("what is cut away is neither drawn nor clicked", async () => {
    const whole = await editor.picture();
    await editor.press("Shift+T");
    await editor.type("Cut-away height", 1);
    expect(differingPixels(whole, await editor.picture())).toBeGreaterThan(20_000);
    const ends = await editor.probe((probe) => probe.built().stringing.cables.map(({ from }) => from.at));
    const [onPole] = ends.sort((p, q) => Math.abs(p[0]) - Math.abs(q[0]));
    await editor.lookFrom([onPole[0], 3, onPole[2] + 4], onPole);
    await editor.clickAt(onPole);
    expect(await selectedIds(editor)).toEqual([]);
    const darkPixels = ({ data, width, height }) =>
      times(
        200 * 200,
        (i) => 4 * (((height >> 1) - 100 + Math.floor(i / 200)) * width + (width >> 1) - 100 + (i % 200)),
      ).filter((at) => data[at + 2] < 90).length;
    expect(darkPixels(await editor.picture())).toBe(0);
    await editor.type("Cut-away height", 20);
    expect(darkPixels(await editor.picture())).toBeGreaterThan(100);
    await editor.type("Cut-away height", 1);
    await editor.lookFrom([0, 12, 8], [0, 3, -7]);
    await editor.clickAt([1, 4.6, -13]);
    expect(await selectedIds(editor)).not.toContain("house1");
    await editor.button("Show the whole level").click();
    await editor.clickAt([1, 4.6, -12]);
    expect(await selectedIds(editor)).toEqual(["house1"]);
  });

  await test.step("cables that lost their house are relinked with a click", async () => {
    await row(editor, "House0").last().click();
    await editor.press("X");
    await editor.press("Escape");
    await expect.poll(async () => (await editor.cell()).cables.length).toBeGreaterThan(0);
    await write(LOW_HOUSES.slice(1));
    const unmatched = editor.page.getByRole("region", { name: "Unmatched" });
    await expect(unmatched).toContainText("House0");
    await editor.button("Relink…").click();
    await oneStep(editor, "Relink", () => editor.clickAt([1, 4.6, -12]));
    await expect(unmatched).toBeHidden();
    expect(JSON.stringify((await editor.cell()).cables)).toContain('"house1/');
  });
});

test("a cell of boxes is upgraded, and a tiny level is scaled and sorted in its dialog", async ({
  launch,
  scratch,
}) => {
  const empty = project([], {});
  const folder = writeProject(join(scratch, "town"), empty);
  await writeModel(join(folder, "old.glb"), sceneOfObjects(cottages(1)));
  const plan = planImport(empty, empty.cells[0], { file: "old.glb", scene: readScene(sceneOfObjects(cottages(1))) });
  writeProject(folder, applyImport(empty.cells[0], plan)(empty));
  const tiny = [GROUND, ...cottages(2)].map((each) => ({
    ...each,
    at: each.at?.map((x) => x / 10),
    scale: [0.1, 0.1, 0.1],
  }));
  const file = await writeModel(join(scratch, "tiny.glb"), sceneOfObjects(tiny));
  const editor = await launch(folder);

  const boxes = await editor.cell();
  await oneStep(editor, "Upgrade to real surfaces", () => editor.button("Upgrade to real surfaces").click());
  expect((await editor.cell()).source.level).toMatchObject({ scale: 1 });
  await editor.press("Mod+Z");
  expect(await editor.cell()).toEqual(boxes);

  await editor.drop(file);
  const dialog = editor.page.getByRole("dialog");
  await expect(dialog).toContainText("is 0.9 m tall");
  await editor.button("Use a scale of 10").click();
  await expect(dialog).toContainText("is 9 m tall");
  for (const name of ["House1", "House2"]) await dialog.getByLabel(`Select ${name}`).check();
  await editor.button("Join").click();
  await expect(dialog).toContainText("3 buildings");
  await editor.button("Open House1 into its 2 meshes").click();
  await expect(dialog).toContainText("4 buildings");
  await dialog.getByLabel("Select House3").check();
  await dialog.getByRole("radiogroup", { name: "Role of the selected" }).getByRole("radio", { name: "Prop" }).click();
  await oneStep(editor, "Import scene", () => editor.button("Import").click());
  const { source } = await editor.cell();
  expect(source.objects.map(({ role }) => role)).toEqual(["ground", "prop", "building", "prop", "building"]);
  expect([source.level.scale, (await editor.cableIds()).length > 0]).toEqual([10, true]);
});
