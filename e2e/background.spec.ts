import { join } from "node:path";
import { buildCell } from "../shared/pipeline/builtCell.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { expect, test, writeProject } from "./support/editor.ts";

/** Makes the worker as slow as it would be on a huge cell: its answers wait until the result is called. */
async function holdAnswers(page) {
  const worker = page.workers().find((each) => each.url().includes("cell.worker"));
  await worker.evaluate(() => {
    Object.assign(self, { held: [], send: self.postMessage });
    self.postMessage = (...message) => self.held.push(message);
  });
  return () =>
    worker.evaluate(() => {
      self.postMessage = self.send;
      for (const message of self.held) self.postMessage(...message);
    });
}

test("a large cell is strung in the background, and the editor goes on meanwhile", async ({ launch, scratch }) => {
  const town = referenceStreet(3);
  const editor = await launch(writeProject(join(scratch, "town"), town));
  const { page } = editor;
  const progress = page.getByRole("progressbar", { name: "Stringing cables" });
  const freshIds = (cell) => buildCell(town, cell).stringing.cables.map(({ id }) => id);
  await editor.lookFrom([-6, 5, 0], [20, 7, 0]);
  expect(await editor.cableIds()).toEqual(freshIds(town.cells[0]));

  await test.step("it shows progress, takes more edits, and ends on the cables of the last", async () => {
    const release = await holdAnswers(page);
    await editor.type("Seed", 8);
    await expect(progress).toBeVisible();
    await editor.type("Seed", 9);
    await editor.type("Mess", 0.5);
    await release();
    await expect(progress).toBeHidden();
    const ids = freshIds({ ...town.cells[0], seed: 9, mess: 0.5 });
    expect(await editor.cableIds()).toEqual(ids);
    await expect(page.getByLabel("Totals")).toContainText(`${ids.length} cables`);
  });

  await test.step("a freeze that an edit overtakes is called off, and says so", async () => {
    const release = await holdAnswers(page);
    await editor.type("Mess", 0.6);
    await editor.button("Freeze cell").click();
    await editor.type("Mess", 0.5);
    await expect(page.getByText("Nothing was frozen")).toBeVisible();
    await release();
    await editor.settle();
    expect((await editor.cell()).frozen).toBeUndefined();
  });

  await test.step("a building that is frozen before its cables have come gets the new ones", async () => {
    await editor.clickAt([9.5, 3.5, -6.5]);
    await page.evaluate(() => document.activeElement.blur());
    const release = await holdAnswers(page);
    for (const key of ["ArrowLeft", "ArrowLeft", "X"]) await editor.press(key);
    await release();
    await expect.poll(async () => (await editor.cell()).frozen).toEqual(["house-0-1"]);
    const cell = await editor.cell();
    const ends = buildCell(town, { ...cell, cables: [], frozen: undefined })
      .stringing.cables.map(({ from, to }) => `${from.id} ${to.id}`)
      .filter((pair) => pair.includes("house-0-1/"));
    expect(ends.length).toBeGreaterThan(0);
    expect(cell.cables.map(({ from, to }) => `${from} ${to}`).sort()).toEqual(ends.sort());
  });

  await test.step("a cable that the worker strung can be selected, and banned", async () => {
    await editor.press("Escape");
    await editor.press("H");
    const { id, middle } = await editor.probe((probe) => {
      const { cable, pieces } = probe
        .built()
        .shapes("taut")
        .find(({ cable: { from, to } }) => from.owner.id === "post-0-0" && to.owner.id === "post-0-1");
      return { id: cable.id, middle: pieces[0].points[2] };
    });
    await editor.lookFrom([middle[0], middle[1] + 1.5, middle[2] + 0.2], middle);
    await editor.clickAt(middle);
    await expect(page.getByLabel("The cable in each state")).toBeVisible();
    await editor.press("Delete");
    await expect.poll(() => editor.cableIds()).not.toContain(id);
    await page.getByLabel("Search the project").fill("banned");
    await expect(page.getByRole("treeitem", { name: "post-0-0 – post-0-1" })).toBeVisible();
    await page.evaluate(() => document.activeElement.blur());
  });

  await test.step("a state that has been seen needs nothing from the worker", async () => {
    await editor.press("3");
    await editor.settle();
    const release = await holdAnswers(page);
    const lights = () =>
      page.evaluate(() => window.probe.built().tiles(window.probe.view().state)[0].contenders.length);
    await editor.press("1");
    expect(await lights()).toBe(0);
    await editor.press("3");
    expect(await lights()).toBe(2);
    expect(await page.evaluate(() => window.probe.isStringing())).toBe(false);
    await release();
  });
});

test("problems are found in a large cell, and in cells that are not open", async ({ launch, scratch }) => {
  const town = referenceStreet(3);
  const lost = (id) => [{ id: "pin", from: "house-0-0/walls/front-0", to: `${id}/walls/front-0` }];
  town.cells = ["here", "there"].map((id) => ({ ...town.cells[0], id, cables: lost(id) }));
  const { page } = await launch(writeProject(join(scratch, "town"), town));
  await page.getByRole("button", { name: "2 problems" }).click();
  for (const id of ["here", "there"]) await expect(page.getByText(`no fixing "${id}/walls/front-0"`)).toBeVisible();
});
