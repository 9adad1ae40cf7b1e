import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { copySample, expect, ROOT, test } from "../../e2e/support/editor.ts";

const IMAGES = join(ROOT, "docs/images");
const [WIDTH, HEIGHT] = [560, 400];

/** Each sample, and whether it looks its best at night. */
const SAMPLES = [
  ["old-town", false],
  ["neon-row", true],
  ["lantern-lane", false],
  ["the-gullet", false],
  ["drowned-quay", true],
  ["maple-close", false],
];

test.beforeAll(() => mkdirSync(IMAGES, { recursive: true }));

test("the six kits", async ({ launch, scratch }) => {
  const sheet = new PNG({ width: WIDTH * 3, height: HEIGHT * 2 });
  for (const [index, [id, night]] of SAMPLES.entries()) {
    const editor = await launch(copySample(id, join(scratch, id)));
    await editor.press("Shift+W");
    if (night) await editor.press("N");
    await editor.page.getByLabel("Viewport").evaluate(
      (viewport, size) => {
        for (const overlay of [...viewport.children].slice(1)) overlay.style.display = "none";
        Object.assign(viewport.style, { flex: "none", width: `${size[0]}px`, height: `${size[1]}px` });
      },
      [WIDTH, HEIGHT],
    );
    await expect(editor.page.getByLabel("Viewport").locator("canvas")).toHaveJSProperty("width", WIDTH, {
      timeout: 120_000,
    });
    await editor.probe((probe) => probe.setFieldOfView(58));
    await editor.lookFrom([-31, 1.7, 2.5], [-10, 6.4, -3]);
    PNG.bitblt(await editor.picture(), sheet, 0, 0, WIDTH, HEIGHT, (index % 3) * WIDTH, Math.floor(index / 3) * HEIGHT);
    await editor.quit();
  }
  writeFileSync(join(IMAGES, "kits.png"), PNG.sync.write(sheet, { colorType: 2 }));
});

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
