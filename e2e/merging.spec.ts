import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { repository, rewrite } from "../node/git/testing/repository.ts";
import { joinedPair } from "../shared/testing/joinedPair.ts";
import { differingPixels, expect, readJson, test, writeProject } from "./support/editor.ts";

const replacing =
  (path, ...pairs) =>
  () =>
    rewrite(path, (text) => pairs.reduce((now, [from, to]) => now.replace(from, to), text));
const adding = (id, x) => [
  '"buildings": [',
  `"buildings": [\n    { "id": "${id}", "recipe": "house", "at": [${x}, 0, -10] },`,
];

async function sidesDiffer({ page }) {
  await expect(page.locator("figure[aria-busy=false]")).toHaveCount(2);
  const picture = async (name) => {
    const { x, y } = await page.getByRole("figure", { name }).boundingBox();
    return PNG.sync.read(await page.screenshot({ clip: { x: x + 10, y: y + 50, width: 460, height: 480 } }));
  };
  await expect.poll(async () => differingPixels(await picture("Ours"), await picture("Theirs"))).toBeGreaterThan(5_000);
}

test("two designers merge one cell, and settle what clashes in the editor", async ({ launch, scratch }) => {
  const folder = writeProject(join(scratch, "our tówn"), joinedPair());
  const [cell, recipe] = ["cells/town.json", "recipes/house.json"].map((path) => join(folder, path));
  const repo = repository(folder);
  repo.commit();
  const editor = await launch(folder);
  const { page } = editor;
  const strip = page.getByLabel("Merge conflicts");
  async function finish() {
    await editor.button("Write the merged file").click();
    await expect(page.getByRole("dialog")).toBeHidden();
  }

  await test.step("plain git's conflict over two additions needs no choice", async () => {
    expect(repo.merge(replacing(cell, adding("a", 12)), replacing(cell, adding("b", -12))).status).toBe(1);
    await editor.button("Resolve…").click();
    await expect(page.getByText("Nothing clashes")).toBeVisible();
    await finish();
    await expect(strip).toBeHidden();
    expect((await editor.cell()).buildings.map(({ id }) => id)).toEqual(["a", "b", "bakery", "inn"]);
    const backups = join(folder, ".spanwright/backups/cells/town.json");
    expect(readFileSync(join(backups, readdirSync(backups)[0]), "utf8")).toContain("<<<<<<<");
  });

  await test.step("the menu sets git up to run the editor as its driver", async () => {
    await editor.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById("merging.setUp").click());
    await expect(page.getByText("Git now merges this project")).toBeVisible();
    repo.commit();
    expect(repo.merge(replacing(cell, adding("a1", 24)), replacing(cell, adding("a2", -24))).status).toBe(0);
    expect(readJson(cell).buildings).toHaveLength(6);
  });

  await test.step("true clashes are shown from both sides, and settled one by one", async () => {
    const side =
      (mess, x, width, ...more) =>
      () => {
        replacing(cell, ['"mess": 1', `"mess": ${mess}`], ["[0, 0, 10]", `[${x}, 0, 10]`], ...more)();
        replacing(recipe, ['"value": 8', `"value": ${width}`])();
      };
    const { status, stderr } = repo.merge(side(0.9, 8, 5), side(0.1, -8, 11, ['"seed": 7', '"seed": 8']));
    expect([status, stderr]).toEqual([1, expect.stringContaining("2 clashes marked")]);
    await expect(strip).toContainText("1 more file");
    await editor.button("Resolve…").click();
    await expect(page.getByLabel("Theirs has")).toHaveText("0.1");
    await expect(editor.button("Write the merged file")).toBeDisabled();
    await editor.press("ArrowLeft");
    await expect(page.getByLabel("Theirs has")).toHaveText("[-8, 0, 10]");
    await sidesDiffer(editor);
    await editor.button("Keep theirs").click();
    await finish();
    await expect.poll(() => editor.cell()).toMatchObject({ mess: 0.9, seed: 8 });
    expect(readJson(cell).buildings.at(-1).at).toEqual([-8, 0, 10]);
  });

  await test.step("so is a recipe's, and cancelling writes nothing", async () => {
    await expect(strip).toContainText("recipes/house.json");
    const marked = readFileSync(recipe, "utf8");
    await editor.button("Resolve…").click();
    await sidesDiffer(editor);
    await editor.button("Keep theirs for the rest").click();
    await editor.press("Escape");
    expect(readFileSync(recipe, "utf8")).toBe(marked);
    await editor.button("Resolve…").click();
    await editor.button("Keep ours").click();
    await finish();
    await expect(strip).toBeHidden();
    expect(readJson(recipe).parameters[0].value).toBe(5);
  });
});
