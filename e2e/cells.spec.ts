import { join } from "node:path";
import { emptyProject } from "../shared/edits/project.ts";
import { holding, oneStep, pairIn, row, selectedIds } from "./support/arranging.ts";
import { differingPixels, expect, spanwright, test, writeProject } from "./support/editor.ts";

test("a newcomer builds a street in an empty project", async ({ launch, scratch }) => {
  const folder = writeProject(join(scratch, "project"), emptyProject("New town"));
  const editor = await launch(folder);
  const { page } = editor;
  const points = async () => String((await editor.cell()).streets[0].points);
  await editor.lookFrom([0, 90, 45], [0, 0, 0]);

  await test.step("a street is drawn; Backspace takes a point back, and Esc drops them all", async () => {
    await editor.button("Start with a street").click();
    await editor.clickAt([9, 0, 9]);
    await editor.press("Escape");
    await editor.clickAt([-30, 0, 0]);
    await editor.clickAt([0, 0, 20]);
    await editor.press("Backspace");
    await editor.clickAt([20, 0, 0]);
    await oneStep(editor, "Draw street", () => editor.clickAt([20, 0, 0]));
    expect(await points()).toBe("-30,0,20,0");
  });

  await test.step("its points are moved, added and removed, and it is moved and widened", async () => {
    await oneStep(editor, "Move street point", () => editor.drag([20, 0, 0], [30, 0, 0]));
    await oneStep(editor, "Add street point", () => editor.drag([0, 0, 0], [0, 0, -10]));
    await editor.press("ArrowRight");
    expect(await points()).toBe("-30,0,0.5,-10,30,0");
    await oneStep(editor, "Delete point", () => editor.press("Delete"));
    await oneStep(editor, "Move street", () => editor.drag([12, 0, 2], [12, 0, 0]));
    expect(await points()).toBe("-30,-2,30,-2");
    await oneStep(editor, "Change width", () => editor.type("Width", 10));
  });

  await test.step("one action lines it from a kit, whose recipes come into the project", async () => {
    await oneStep(editor, "Line street with buildings", () => editor.button("Line with buildings").click());
    const { buildings } = await editor.cell();
    expect(buildings.length).toBeGreaterThan(3);
    for (const { at, yaw } of buildings) expect(Math.abs(yaw)).toBe(at[2] < 0 ? 0 : 180);
    expect((await editor.cableIds()).length).toBeGreaterThan(0);
    await editor.press("Mod+Z");
    expect(await editor.probe((probe) => probe.project().recipes)).toEqual([]);
  });

  await test.step("a new recipe opens as a plain box", async () => {
    await editor.button("New recipe").click();
    await page.keyboard.type("Shed");
    await oneStep(editor, "New recipe", () => editor.press("Enter"));
    expect(await editor.probe((probe) => [probe.view().subject.kind, probe.built().layout.boxes.items.length])).toEqual(
      ["recipe", 1],
    );
    await row(editor, "Street").click();
    await editor.lookFrom([0, 90, 45], [0, 0, 0]);
  });

  await test.step("the palette shows it, and its ghost is placed facing the street, turned or aimed", async () => {
    await editor.press("B");
    await editor.button("Shed").click();
    const painted = (canvas) => canvas.getContext("2d").getImageData(80, 80, 1, 1).data[3];
    await expect.poll(() => editor.button("Shed").locator("canvas").evaluate(painted)).toBe(255);
    const bare = await editor.picture();
    await editor.moveTo([0, 0, 12]);
    await expect.poll(async () => differingPixels(await editor.picture(), bare)).toBeGreaterThan(1000);
    await oneStep(editor, "Place building", () => editor.clickAt([0.1, 0, 12.1]));
    await editor.press("Shift+Q");
    await editor.clickAt([10, 0, -14]);
    await editor.drag([20, 0, -14], [10, 0, -4]);
    const placed = (await editor.cell()).buildings.map(({ at, yaw }) => `${at} ${yaw}`);
    expect(placed.sort()).toEqual(["0,0,12 180", "10,0,-14 90", "20,0,-14 -45"]);
  });

  await editor.save();
  expect(() => spanwright("check", folder)).not.toThrow();
});

test("the left panel manages cells and recipes, and finds things in a long list", async ({ launch, scratch }) => {
  const editor = await launch(
    pairIn(scratch, (project) => {
      const sheds = [...Array(300).keys()].map((i) => ({
        id: `shed ${i}`,
        recipe: "gone",
        at: [40 + i * 9, 0, 0],
        yaw: 0,
      }));
      project.cells[0].buildings.push(...sheds);
      return project;
    }),
  );
  const { page } = editor;
  const names = (list) => editor.probe((probe, key) => probe.project()[key].map(({ name }) => name), list);
  const rename = async (name) => {
    await editor.press("F2");
    await editor.type("New name", name);
  };

  await test.step("only the rows in view are drawn, and search reaches the others", async () => {
    await row(editor, "Buildings").click();
    await expect(row(editor, "inn")).toBeVisible();
    expect(await page.getByRole("treeitem").count()).toBeLessThan(50);
    await row(editor, "bakery").click();
    await holding(editor, "Shift", () => row(editor, "shed 0").click());
    expect(await selectedIds(editor)).toEqual(["bakery", "inn", "shed 0"]);
    await editor.press("Mod+F");
    await page.keyboard.type("SHED 299");
    for (let i = 0; i < 3; i++) await editor.press("ArrowDown");
    expect(await selectedIds(editor)).toEqual(["shed 299"]);
    await editor.press("Mod+F");
    await editor.press("Escape");
  });

  await test.step("a building without a recipe is a placeholder that can be given one", async () => {
    await editor.lookFrom([40, 15, 25], [40, 2, 0]);
    await editor.clickAt([40, 4, 2.5]);
    expect(await selectedIds(editor)).toEqual(["shed 0"]);
    await expect(row(editor, "shed 0")).toContainText("No recipe");
    await page.getByRole("combobox", { name: "Recipe", exact: true }).selectOption("house");
    await expect(row(editor, "shed 0")).toContainText("House");
  });

  await test.step("renaming changes no cable", async () => {
    const cables = await editor.cableIds();
    await row(editor, "inn").click();
    await oneStep(editor, "Rename building", () => rename("The Bell"));
    await editor.press("Escape");
    await oneStep(editor, "Rename cell", () => rename("Market"));
    await expect(row(editor, "The Bell")).toBeVisible();
    expect(await editor.cableIds()).toEqual(cables);
  });

  await test.step("cells are duplicated, made and deleted, and an undone one gives way to another", async () => {
    await row(editor, "Market").hover();
    await editor.button("Duplicate cell").click();
    await expect(row(editor, "Market copy")).toHaveAttribute("aria-selected", "true");
    await editor.press("Mod+Z");
    await expect(row(editor, "Market")).toHaveAttribute("aria-selected", "true");
    await editor.button("New cell").click();
    await editor.type("Name", "Docks");
    expect(await names("cells")).toEqual(["Docks", "Market"]);
    await row(editor, "Docks").click();
    await oneStep(editor, "Delete cell", () => editor.press("Delete"));
    expect(await names("cells")).toEqual(["Market"]);
  });

  await test.step("deleting a recipe that is in use says so", async () => {
    await row(editor, "House").click();
    await oneStep(editor, "Delete recipe", () => editor.button("Delete recipe").click());
    await expect(page.getByText("used by 3 buildings in Market")).toBeVisible();
    expect(await editor.probe((probe) => probe.built().layout.unplaced.length)).toBe(302);
  });
});
