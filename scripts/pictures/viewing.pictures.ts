import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, ROOT, test } from "../../e2e/support/editor.ts";

const IMAGES = join(ROOT, "docs/images");

test.beforeAll(() => mkdirSync(IMAGES, { recursive: true }));

test("the comparison and the street view", async ({ launch }) => {
  const editor = await launch();
  const { page } = editor;
  const save = async (name) => {
    await editor.settle();
    await page.screenshot({ path: join(IMAGES, `${name}.png`), timeout: 120_000 });
  };
  await editor.press("Shift+C");
  await expect(editor.button("Save as PNG")).toBeEnabled({ timeout: 120_000 });
  await page.mouse.move(0, 0);
  await save("compare");
  await editor.press("Escape");

  for (const key of ["Shift+W", "N", "3"]) await editor.press(key);
  await editor.lookFrom([-22, 1.7, 1.5], [0, 4.6, -2]);
  await expect(page.getByLabel("Stringing, ms used")).toHaveText(/\d+ \//);
  await save("street-view");
});
