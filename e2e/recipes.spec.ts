import { join } from "node:path";
import { project, recipe } from "../shared/testing/build.ts";
import { expect, readJson, test, writeProject } from "./support/editor.ts";

const inView = (editor) => editor.probe((probe) => probe.built().layout.buildings[0].resolved.recipe);
const fixings = (editor) => editor.probe((probe) => probe.built().layout.fixings.map(({ at, kind }) => ({ at, kind })));
const undoLabels = (editor) => editor.probe((probe) => probe.undoLabels());
const partNamed = async (editor, wanted) =>
  (await inView(editor)).parts.find(({ id, name }) => (name ?? id) === wanted);
const openRecipe = (editor, name) =>
  editor.page.getByRole("region", { name: "Recipes" }).getByText(name, { exact: true }).click();

function town(parts, cell = {}) {
  const buildings = [
    { id: "a", recipe: "house", at: [0, 0, 0] },
    { id: "b", recipe: "house", at: [0, 0, 20], yaw: 180 },
  ];
  return project([recipe("house", parts)], { buildings, ...cell });
}

test("a recipe is built from nothing, and its cell follows", async ({ launch, scratch }) => {
  const folder = writeProject(join(scratch, "town"), town([]));
  const editor = await launch(folder);
  await openRecipe(editor, "house");
  await editor.button("Start with a box").click();

  await test.step("a size follows a parameter, and stays a formula when it is dragged", async () => {
    await editor.button("Add parameter").click();
    await editor.type("Size X", "widht");
    await expect(editor.page.getByText('There is no parameter "widht"; did you mean "width"?')).toBeVisible();
    await editor.type("Size X", "width");
    await editor.lookFrom([14, 13, 20], [0, 4, 0]);
    const steps = (await undoLabels(editor)).length;
    await editor.drag([3, 3.5, 0], [6, 3.5, 0], { release: false });
    await editor.press("Escape");
    await editor.page.mouse.up();
    expect((await partNamed(editor, "Walls")).size).toEqual(["width", 7, 8]);
    await editor.drag([3, 3.5, 0], [5, 3.5, 0]);
    expect(await partNamed(editor, "Walls")).toMatchObject({ size: ["width + 2", 7, 8], at: [1, 0, 0] });
    // The arrow that stands out of the same face.
    await editor.drag([6.6, 3.5, 0], [5.6, 3.5, 0]);
    expect((await partNamed(editor, "Walls")).at).toEqual([0, 0, 0]);
    expect((await undoLabels(editor)).slice(steps)).toEqual(["Resize part", "Move part"]);
  });

  await test.step("a roof covers the walls, and a renamed parameter is renamed in both", async () => {
    await editor.button("Add gable roof").click();
    await editor.type("Colour", "#335577");
    await editor.type("Parameter name", "frontage");
    expect(await partNamed(editor, "Gable roof")).toMatchObject({
      at: [0, 7, 0],
      size: ["frontage + 2.2", 2.8, 8.2],
      color: "#335577",
    });
    expect((await partNamed(editor, "Walls")).size[0]).toBe("frontage + 2");
  });

  await test.step("a fixing snaps to an edge's middle, and a row runs along a wall and is mirrored", async () => {
    await editor.lookFrom([12, 6, 20], [0, 4, 0]);
    await editor.press("P");
    await editor.clickAt([3.92, 3.57, 4]);
    expect(await fixings(editor)).toEqual([{ kind: "service", at: [4.15, 3.5, 4.15] }]);
    await editor.press("R");
    await editor.type("New spacing", 2);
    await editor.drag([-3.95, 6.4, 4], [5, 6.45, 4]);
    const row = (await fixings(editor)).slice(1).map(({ at }) => at);
    expect(row.map(([x]) => x)).toEqual([-4, -2, 0, 2, 4]);
    expect(new Set(row.map(([, y, z]) => `${y} ${z}`)).size).toBe(1);
    await editor.press("Shift+M");
    expect((await fixings(editor)).filter(({ at }) => at[2] === -4.15)).toHaveLength(5);
    await editor.page.getByLabel("Kind", { exact: true }).selectOption("insulator");
    await expect(editor.page.getByLabel("Fixings by kind")).toContainText("5 insulators");
  });

  await test.step("a buried fixing is pointed out", async () => {
    await editor.type("Offset Z", 1);
    await expect(editor.button("Select 3 buried fixings")).toBeVisible();
    await editor.press("Mod+Z");
    await expect(editor.button("Select 3 buried fixings")).toBeHidden();
  });

  await test.step("suggestions serve the bare walls, and the cell has cables", async () => {
    await editor.button("Suggest fixings").click();
    expect((await fixings(editor)).some(({ at }) => at[0] === -4.15)).toBe(true);
    await editor.button("Back to town").click();
    expect((await editor.cableIds()).length).toBeGreaterThan(0);
    await editor.save();
    expect(readJson(folder, "recipes/house.json").parameters[0].id).toBe("frontage");
  });
});

test("parts are copied, nudged and deleted, and a loose wire is announced", async ({ launch, scratch }) => {
  const hook = { id: "hook", kind: "service", at: [0.5, 1, 1], offset: [0, 0, 0.15] };
  const parts = [
    { id: "porch", at: [0, 0, 5], size: [2, 3, 2], fixings: [hook] },
    { id: "walls", at: [0, 0, 0], size: [6, 7, 8] },
  ];
  const wires = [{ id: "bell", points: [[0, 1, 9], { fixing: "a/porch/hook" }] }];
  const editor = await launch(writeProject(join(scratch, "town"), town(parts, { wires })));
  await openRecipe(editor, "house");
  await editor.lookFrom([10, 10, 22], [0, 3, 0]);

  await editor.clickAt([0.5, 0.7, 6]);
  await editor.press("Mod+D");
  await editor.press("ArrowRight");
  await editor.press("M");
  const places = (await inView(editor)).parts.map(({ at }) => at[0]);
  expect(places.sort((a, b) => a - b)).toEqual([-2.4, 0, 0, 2.4]);
  await editor.button("Add repeat").click();
  await editor.type("Repeat count", 3);
  expect(await editor.probe((probe) => probe.built().layout.boxes.items.length)).toBe(6);
  await editor.press("Delete");

  await editor.clickAt([0.5, 0.7, 6]);
  await editor.press("Delete");
  await expect(editor.page.getByText(/It held the wire “bell” in town/)).toBeVisible();
  await editor.press("Mod+Z");
  await expect(editor.page.getByText(/It held the wire/)).toBeHidden();
});
