import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { cottages, GROUND } from "../shared/testing/levels.ts";
import { modelOfBoxes, writeModel } from "../shared/testing/models.ts";
import { sceneOfObjects } from "../shared/testing/scenes.ts";
import { row } from "./support/arranging.ts";
import { expect, readJson, spanwright, test } from "./support/editor.ts";

const KIOSK = [
  [
    [0, 0, 0],
    [1, 2, 1],
  ],
];

test("a designer goes from an empty folder to an exported street with mouse and keys", async ({ launch, scratch }) => {
  const folder = join(scratch, "Mill Lane");
  mkdirSync(folder);
  const model = await writeModel(join(scratch, "kiosk.gltf"), modelOfBoxes(KIOSK));
  const editor = await launch();
  const { page } = editor;
  const lookDown = () => editor.lookFrom([0, 70, 40], [0, 0, 0]);

  await test.step("the welcome screen lists recent projects and samples, and makes a new one", async () => {
    await editor.press("Mod+W");
    await expect(page.getByLabel("Recent projects").getByRole("button")).toHaveCount(1);
    expect(await page.getByLabel("Samples").getByRole("button").count()).toBeGreaterThanOrEqual(6);
    await editor.answerDialogsWith(folder);
    await editor.button("New project…").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mill Lane");
  });

  await test.step("a recipe with a row of fixings", async () => {
    await editor.button("New recipe").click();
    await page.keyboard.type("Mill");
    await editor.press("Enter");
    await expect(page.getByLabel("Recipe view")).toBeVisible();
    await editor.settle();
    const [width, height, depth] = await editor.probe((probe) => probe.built().layout.boxes.items[0].size);
    await editor.lookFrom([0, height / 2, 24], [0, height / 2, 0]);
    await editor.press("R");
    await editor.drag([0.6 - width / 2, height - 0.5, depth / 2], [width / 2 - 0.6, height - 0.5, depth / 2]);
    expect(await editor.probe((probe) => probe.built().layout.fixings.length)).toBeGreaterThan(2);
  });

  await test.step("an imported model", async () => {
    await editor.answerDialogsWith(model);
    await editor.press("Mod+I");
    await editor.type("Height", 8);
    await editor.button("Import").click();
    await expect(page.getByLabel("Recipe view")).toContainText("kiosk");
  });

  await test.step("a street with both on it", async () => {
    await row(editor, "Street").click();
    await lookDown();
    await editor.press("S");
    await editor.clickAt([-25, 0, 0]);
    await editor.clickAt([25, 0, 0]);
    await editor.press("Enter");
    await editor.press("B");
    for (const [name, at] of [
      ["Mill", [0, 0, -11]],
      ["Mill", [-10, 0, -11]],
      ["kiosk", [-3, 0, 10]],
    ]) {
      await editor.button(name).first().click();
      await editor.clickAt(at);
    }
    await editor.press("Escape");
    expect((await editor.cell()).buildings).toHaveLength(3);
  });

  await test.step("a pinned cable and a wire", async () => {
    await editor.lookFrom([-5, 6, 6], [-5, 6, -11]);
    const ends = await editor.probe((probe) =>
      probe
        .built()
        .layout.buildings.filter(({ resolved }) => resolved.recipe.name === "Mill")
        .map(({ fixings }) => fixings.map(({ at }) => at).sort((a, b) => Math.abs(a[0] + 5) - Math.abs(b[0] + 5))[0]),
    );
    expect(ends.length).toBeGreaterThan(1);
    await editor.press("C");
    for (const end of ends) await editor.clickAt(end);
    await editor.press("W");
    for (const [x, , z] of ends) await editor.clickAt([x, 3, z]);
    expect(await editor.cell()).toMatchObject({ cables: [{}], wires: [{}] });
  });

  await test.step("the native menu saves, and the shortcut sheet lists its keys", async () => {
    await editor.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById("file.save").click());
    await expect(page.getByLabel("Save status")).toHaveText("Saved");
    await editor.press("F1");
    await expect(page.getByRole("dialog", { name: "Shortcuts" })).toContainText("Pin a cableC");
    await editor.press("Escape");
  });

  await editor.exportTo(join(scratch, "game"));
  const exported = readJson(scratch, "game", `${(await editor.cell()).id}.cell.json`);
  expect(exported.cables.filter(({ pinned }) => pinned)).toHaveLength(1);
  expect(exported.cables.length).toBeGreaterThan(3);
  expect(exported.wires).toHaveLength(1);
  expect(spanwright("check", folder)).toContain("no problems");

  await test.step("a level that is dropped on the welcome screen becomes a project of one cell", async () => {
    await editor.press("Mod+W");
    await editor.answerDialogsWith(mkdtempSync(join(scratch, "level-")));
    await expect(page.getByLabel("Recent projects")).toBeVisible();
    await editor.drop(await writeModel(join(scratch, "hamlet.glb"), sceneOfObjects([GROUND, ...cottages(1)])));
    await expect(page.getByText(/^Imported hamlet.glb: \d objects/)).toBeVisible();
    await editor.button("Export").click();
    await expect(editor.button("Export 1 cell")).toBeVisible();
  });
});
