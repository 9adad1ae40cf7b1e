import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { project, recipe } from "../shared/testing/build.ts";
import { modelOfBoxes, writeModel } from "../shared/testing/models.ts";
import { expect, readJson, spanwright, test, writeProject } from "./support/editor.ts";

const TOWER = [
  [
    [5, 0.1, 0],
    [1, 0.5, 1],
  ],
  [
    [4.75, 0.6, 0],
    [0.5, 0.5, 1],
  ],
];

async function magentaPixels(editor) {
  const { data } = await editor.picture();
  let count = 0;
  for (let i = 0; i < data.length; i += 4) if (data[i] > data[i + 1] + 60 && data[i + 2] > data[i + 1] + 60) count++;
  return count;
}

test("a model is imported by the menu or by a drop, and drawn with its texture", async ({ launch, scratch }) => {
  const kit = join(scratch, "kit");
  mkdirSync(join(kit, "maps"), { recursive: true });
  const tower = await writeModel(join(kit, "tower.gltf"), modelOfBoxes(TOWER, { texture: [255, 0, 255] }));
  const folder = writeProject(join(scratch, "town"), project([], {}));
  const editor = await launch(folder);
  const inView = () => editor.probe((probe) => probe.built().layout.buildings[0].resolved.recipe);

  await editor.answerDialogsWith(tower);
  await editor.press("Mod+I");
  await editor.type("Height", 12);
  await editor.button("Import").click();
  await expect(editor.page.getByLabel("Recipe view")).toContainText("tower");
  const { id, parts } = await inView();
  expect(parts[0]).toMatchObject({
    shape: "model",
    model: "models/tower/tower.gltf",
    at: [0, 0, 0],
    size: [12, 12, 12],
  });
  expect(parts.some(({ fixings }) => fixings.length > 0)).toBe(true);
  await expect.poll(() => magentaPixels(editor)).toBeGreaterThan(10_000);

  await test.step("its collision boxes are scaled with it", async () => {
    await editor.lookFrom([0, 6, 40], [0, 6, 0]);
    await editor.clickAt([-3, 2.5, 6]);
    await editor.type("Model height", 6);
    const tops = await editor.probe((probe) => probe.built().layout.boxes.items.map(({ at, size }) => at[1] + size[1]));
    expect(Math.max(...tops)).toBeCloseTo(6, 3);
    await editor.save();
    expect(readJson(folder, `recipes/${id}.json`).parts[0].size).toEqual([6, 6, 6]);
    expect(spanwright("check", folder)).toContain("no problems");
  });

  await test.step("a dropped model without its texture is imported with a warning", async () => {
    rmSync(join(kit, "maps"), { recursive: true });
    await editor.drop(tower);
    await expect(editor.page.getByRole("dialog").getByRole("alert")).toContainText("is left out: it does not exist");
    await editor.button("Import").click();
    await expect.poll(async () => (await inView()).parts[0].model).toBe("models/tower-2/tower.gltf");
  });

  await test.step("one without its buffer, or a file of another kind, is refused", async () => {
    rmSync(join(kit, "shape.bin"));
    await editor.drop(tower);
    await expect(editor.page.getByText(/the buffer "shape.bin" cannot be read/)).toBeVisible();
    writeFileSync(join(kit, "notes.txt"), "");
    await editor.drop(join(kit, "notes.txt"));
    await expect(editor.page.getByText("That is not a glTF model")).toBeVisible();
    expect(await editor.probe((probe) => probe.undoLabels())).toEqual(["Import model", "Scale model", "Import model"]);
  });
});

test("a mirrored building shows its outside, and a model whose file is gone gets a placeholder", async ({
  launch,
  scratch,
}) => {
  mkdirSync(join(scratch, "maps"));
  const file = await writeModel(join(scratch, "tower.gltf"), modelOfBoxes(TOWER, { texture: [255, 0, 255] }));
  // A grey box stands inside it, and would show if the near faces were the ones left out.
  const core = recipe("core", [{ id: "core", at: [0, 0, 0], size: [11, 5, 11], collides: false }]);
  const buildings = [
    { id: "a", recipe: "tower", at: [0, 0, 0], scale: [-1, 1, 1] },
    { id: "b", recipe: "core", at: [0, 0, 0] },
  ];
  const folder = writeProject(join(scratch, "town"), project([core], { buildings }));
  spanwright("import", folder, file, "--height", "12");
  const editor = await launch(folder);
  await editor.press("H");
  await editor.lookFrom([0, 6, 40], [0, 6, 0]);
  const isMagentaAt = async (point) => {
    const [x, y] = await editor.probe((probe, at) => probe.toWindow(at), point);
    const [red, green, blue] = PNG.sync.read(
      await editor.page.screenshot({ clip: { x, y, width: 1, height: 1 } }),
    ).data;
    return red > green + 60 && blue > green + 60;
  };
  await expect.poll(() => isMagentaAt([3, 9, 6])).toBe(true);
  expect([await isMagentaAt([-3, 9, 6]), await isMagentaAt([0, 2, 6])]).toEqual([false, true]);

  rmSync(join(folder, "models/tower/tower.gltf"));
  await editor.press("Mod+K");
  await editor.page.keyboard.type("Reload models");
  await editor.press("Enter");
  await expect(editor.page.getByText("models/tower/tower.gltf: cannot be read: it does not exist")).toBeVisible();
  await expect.poll(() => isMagentaAt([3, 9, 6])).toBe(false);

  await editor.press("Mod+J");
  await editor.page.getByLabel("Problems", { exact: true }).getByText("tower.gltf: cannot be read").click();
  await expect(editor.page.getByLabel("Recipe view")).toContainText("tower");
});
