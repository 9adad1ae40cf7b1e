import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { pairIn, row } from "./support/arranging.ts";
import { expect, readJson, test, writeProject } from "./support/editor.ts";

function largeProject() {
  const street = referenceStreet();
  const copies = (count, copy) => Array.from({ length: count }, (_, n) => copy(n));
  return {
    ...street,
    cells: copies(1000, (seed) => ({ ...street.cells[0], id: `cell-${seed}`, seed })),
    recipes: [...street.recipes, ...copies(300, (n) => ({ ...street.recipes[0], id: `shed-${n}` }))],
  };
}

test("a project of 1,000 cells opens without stringing them, and lists only what is in view", async ({
  launch,
  scratch,
}) => {
  const folder = writeProject(join(scratch, "town"), largeProject());
  const editor = await launch(pairIn(scratch));
  const { page } = editor;
  const workers = [];
  page.on("worker", (worker) => workers.push(worker.url().match(/(\w+)\.worker/)[1]));

  await test.step("its files are parsed in the background, and only the first cell is strung", async () => {
    await editor.answerDialogsWith(folder);
    await editor.press("Mod+O");
    await expect(row(editor, "cell-0")).toHaveAttribute("aria-selected", "true");
    await expect(page.getByText("No problems so far")).toBeVisible();
    await editor.settle();
    expect(workers).toEqual(["parse"]);
    expect(await page.getByRole("treeitem").count()).toBeLessThan(100);
  });

  await test.step("the command palette reaches any cell", async () => {
    await editor.press("Mod+K");
    const found = page.getByRole("dialog").getByRole("option");
    await expect(found.first()).toBeVisible();
    expect(await found.count()).toBeLessThan(40);
    await page.keyboard.type("cell-98");
    await editor.press("End");
    await expect(found.last()).toBeInViewport();
    await editor.press("Enter");
    await expect(editor.field("Seed")).toHaveValue("989");
    await expect(row(editor, "cell-989")).toBeInViewport();
  });

  await test.step("a long list of recipes is searched, not scrolled", async () => {
    await editor.lookFrom([-6, 5, 0], [20, 7, 0]);
    await editor.clickAt([9.5, 3.5, -6.5]);
    await editor.button("Recipe").click();
    const options = page.getByRole("listbox").getByRole("option");
    await expect(options.first()).toBeVisible();
    expect(await options.count()).toBeLessThan(40);
    await page.keyboard.type("shed-299");
    await editor.press("Enter");
    await editor.save();
    expect(readJson(folder, "cells/cell-989.json").buildings).toContainEqual(
      expect.objectContaining({ id: "house-0-1", recipe: "shed-299" }),
    );
    await editor.press("B");
    const tiles = page.getByRole("group", { name: "Recipes to place" }).getByRole("button");
    await expect(tiles.first()).toBeVisible();
    expect(await tiles.count()).toBeLessThan(60);
    await editor.press("Escape");
  });

  await test.step("a change from outside parses that file alone", async () => {
    const path = join(folder, "cells/cell-989.json");
    writeFileSync(path, readFileSync(path, "utf8").replace('"seed": 989', '"seed": 5'));
    await expect(editor.field("Seed")).toHaveValue("5");
    expect(workers.filter((name) => name === "parse")).toHaveLength(1);
  });
});
