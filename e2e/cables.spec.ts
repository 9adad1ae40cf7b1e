import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { facingWalls, recipe } from "../shared/testing/build.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { differingPixels, expect, readJson, spanwright, test, writeProject } from "./support/editor.ts";

const radio = (editor, name) => editor.page.getByRole("radio", { name, exact: true });

test("a cable is pinned, inspected, given a sag and a fate, and banned", async ({ launch, scratch }) => {
  const editor = await launch(writeProject(join(scratch, "p"), facingWalls(20, 10, { mess: 0 })));
  await editor.lookFrom([10, 9, 28], [10, 9, 0]);
  const table = editor.page.getByRole("table", { name: "The cable in each state" });

  await editor.press("C");
  await editor.clickAt([0, 10, 0]);
  await editor.clickAt([20, 10, 0]);
  await editor.press("Escape");
  expect(await editor.cableIds()).toHaveLength(1);

  await editor.page.getByLabel("Own sag").check();
  await editor.type("Sag %", "13,93");
  await editor.page.getByLabel("Gets a light").check();
  await expect(table.getByRole("row", { name: /Slack/ })).toHaveText(/whole13\.9%21\.00 m7\.21 m/);

  await test.step("a click on its lowest point selects it, and the choices outlive the seed", async () => {
    await editor.clickAt([10, 16, 0]);
    await expect(table).toBeHidden();
    await editor.button("Try another seed").click();
    await editor.clickAt([10, 7.214, 0]);
    await expect(table.getByRole("row", { name: /Fallen/ })).toHaveText(/parted/);
    expect((await editor.cell()).cables).toMatchObject([{ sag: 0.1393, fate: "break", light: true }]);
  });

  await test.step("a pin that hangs too low is drawn and listed, and its row leads to it", async () => {
    await editor.type("Sag %", 45);
    expect(await editor.cableIds()).toHaveLength(1);
    await editor.press("Escape");
    await editor.button("1 problem").click();
    await editor.page.getByRole("button", { name: /hangs 1\.00 m above the ground/ }).click();
    await expect(table).toBeVisible();
    await editor.press("Mod+Z");
    await expect(editor.button("No problems")).toBeVisible();
  });

  await radio(editor, "Banned").click();
  await editor.type("Mess", 1);
  expect(await editor.cableIds()).toHaveLength(0);
  await radio(editor, "Auto").click();
  expect(await editor.cableIds()).toHaveLength(1);
  expect((await editor.cell()).cables).toEqual([]);
});

test("a dropped cable shows as a ghost that says why", async ({ launch, scratch }) => {
  const mast = recipe("mast", [{ id: "box", at: [14, 0, 0], size: [0.5, 12, 0.5] }], "prop");
  const editor = await launch(writeProject(join(scratch, "p"), facingWalls(20, 10, {}, [mast])));
  await editor.lookFrom([10, 9, 24], [10, 9, 0]);
  const without = await editor.picture();
  await editor.press("Shift+G");
  expect(differingPixels(without, await editor.picture())).toBeGreaterThan(300);
  await editor.clickAt(await editor.probe((probe) => probe.built().stringing.dropped[0].fault.at));
  await expect(editor.page.getByText("Dropped: it passes through mast/box.")).toBeVisible();
});

test("mess, seed and a style of one's own change the picture and the files", async ({ launch, scratch }) => {
  const folder = writeProject(join(scratch, "p"), referenceStreet());
  const editor = await launch(folder);
  await editor.lookFrom([-8, 4, 0], [20, 7, 0]);
  const all = await editor.cableIds();

  await test.step("a slide is one undo step, and Esc cancels one", async () => {
    const slide = async (pixels) => {
      const { x, y } = await editor.page.getByRole("slider", { name: "Mess" }).boundingBox();
      await editor.page.mouse.move(x + 6, y + 6);
      await editor.page.mouse.down();
      await editor.page.mouse.move(x + pixels, y + 6, { steps: 4 });
    };
    await slide(-40);
    await editor.page.mouse.up();
    const fewer = await editor.cableIds();
    expect(fewer.length).toBeLessThan(all.length * 0.9);
    expect(all).toEqual(expect.arrayContaining(fewer));
    await slide(-30);
    await editor.press("Escape");
    await editor.page.mouse.up();
    expect(await editor.cableIds()).toEqual(fewer);
    expect(await editor.probe((probe) => probe.undoLabels())).toEqual(["Change mess"]);
  });

  await test.step("keys typed in a field are not shortcuts, and a bad value is refused", async () => {
    await editor.field("Seed").click();
    await editor.page.keyboard.type("3p4");
    await editor.press("Enter");
    await expect(editor.page.getByRole("alert")).toHaveText("Type a number, or a sum such as 3*2.4.");
    expect(await editor.probe((probe) => [probe.view().state, probe.view().tool])).toEqual(["taut", "select"]);
    await editor.type("Seed", 34);
    expect(all).not.toEqual(expect.arrayContaining(await editor.cableIds()));
  });

  await editor.page.getByRole("combobox", { name: "Style", exact: true }).selectOption("house");
  await editor.button("Edit style").click();
  await editor.button("Copy style").click();
  const before = await editor.picture();
  await editor.field("Colour").first().fill("#ff00aa");
  await editor.press("Enter");
  await editor.type("Sag scale", 1.5);
  expect(differingPixels(before, await editor.picture())).toBeGreaterThan(2000);
  await editor.save();
  const { style } = readJson(folder, "cells/town.json");
  expect(readJson(folder, "wiring.json").styles).toContainEqual(
    expect.objectContaining({ id: style, name: "House copy", color: "#ff00aa", sagScale: 1.5 }),
  );
});

test("the problems panel shows what the command line prints, and fixes it", async ({ launch, scratch }) => {
  const folder = writeProject(join(scratch, "p"), facingWalls(12, 10));
  const cell = join(folder, "cells/town.json");
  writeFileSync(cell, `// By hand.\n${readFileSync(cell, "utf8").replace('"recipe": "wall"', '"recipe": "wlal"')}`);
  let printed = "";
  try {
    spanwright("check", folder);
  } catch (error) {
    printed = error.stderr.trim();
  }

  const editor = await launch(folder);
  await editor.press("Mod+K");
  await editor.page.keyboard.type("problems");
  await editor.press("Enter");
  const row = editor.page.getByRole("button", { name: /no recipe "wlal"/ });
  expect(printed).toBe(join(folder, await row.getAttribute("title")));
  await editor.button("Use wall").click();
  await expect(editor.page.getByText("Nothing is wrong in this project.")).toBeVisible();
  await editor.save();
  expect(spanwright("check", folder)).toContain("no problems");
  expect(readFileSync(cell, "utf8")).toMatch(/^\/\/ By hand\./);
});

test("a cable is cut in play, falls, and is whole again before the cut or once mended", async ({ launch, scratch }) => {
  const cables = [{ id: "c", from: "a/wall/hook", to: "b/wall/hook", sag: 0 }];
  const project = facingWalls(20, 8, { mess: 0, cables, style: "fantasy" });
  const editor = await launch(writeProject(join(scratch, "p"), project));
  await editor.lookFrom([10, 6, 20], [10, 5, 0]);
  const pictureAt = async (time) => {
    await editor.probe((probe, to) => probe.seek(to), time);
    // Without the controls at the top and the bottom, which change as the clock plays.
    const { data, width, height } = await editor.picture();
    return { data: data.subarray(...[0.15, 0.85].map((share) => 4 * width * Math.round(share * height))) };
  };
  await editor.press("Shift+X");
  const [before, later] = [await pictureAt(0), await pictureAt(10)];
  await pictureAt(1);
  await editor.clickAt([17, 8, 0]);
  await expect(editor.page.getByText("1 cable cut")).toBeVisible();
  await editor.page.mouse.move(0, 0);

  const [falling, down] = [await pictureAt(1.8), await pictureAt(10)];
  expect(differingPixels(down, later)).toBeGreaterThan(500);
  expect(differingPixels(down, falling)).toBeGreaterThan(500);
  expect(differingPixels(await pictureAt(0), before)).toBe(0);
  await editor.button("Mend cut cables").click();
  expect(differingPixels(await pictureAt(10), later)).toBe(0);
  expect((await editor.cell()).cables).toEqual(cables);
});
