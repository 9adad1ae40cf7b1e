import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { differingPixels, expect, test } from "./support/editor.ts";

test("a designer compares styles and states, adopts one and saves the sheet", async ({ launch, scratch }) => {
  const editor = await launch();
  const { page } = editor;
  const sheet = page.getByRole("dialog");
  const button = (name) => sheet.getByRole("button", { name, exact: true });
  const panes = sheet.getByRole("button", { name: /^Use / });
  const pane = (style, state) => button(`Use ${style}, shown ${state}`);
  /** The middle of a pane, clear of its frame, badge and caption. */
  const pictureOf = async (locator) => {
    await expect(button("Save as PNG")).toBeEnabled();
    await editor.settle();
    const { x, y } = await locator.boundingBox();
    return PNG.sync.read(await page.screenshot({ clip: { x: x + 100, y: y + 40, width: 400, height: 220 } }));
  };

  await test.step("it opens on six styles, and any styles and states can be chosen", async () => {
    await editor.press("Shift+C");
    await expect(panes).toHaveCount(6);
    for (const name of ["Cyberpunk", "Fantasy", "Eldritch", "House", "Broken"]) await button(name).click();
    await expect(panes).toHaveCount(4);
    const taut = await pictureOf(pane("Meat", "taut"));
    expect(differingPixels(taut, await pictureOf(pane("Steampunk", "taut")))).toBeGreaterThan(2000);
    expect(differingPixels(taut, await pictureOf(pane("Meat", "broken")))).toBeGreaterThan(2000);
  });

  await test.step("a caption covers none of its picture", async () => {
    const caption = pane("Meat", "broken").locator(":scope > :last-child");
    const { x, y, width, height } = await caption.boundingBox();
    const clip = { x: x + 12, y: y + 2, width: width - 24, height: height - 8 };
    const style = "[aria-label^='Use '] > * { visibility: hidden }";
    const { data } = PNG.sync.read(await page.screenshot({ clip, style }));
    expect(new Set(new Uint32Array(Uint8Array.from(data).buffer)).size).toBe(1);
  });

  await test.step("a drag on one pane moves the others' camera, and adopts nothing", async () => {
    const before = await pictureOf(pane("Steampunk", "taut"));
    const { x, y } = await pane("Meat", "broken").boundingBox();
    await page.mouse.move(x + 200, y + 100);
    await page.mouse.down();
    await page.mouse.move(x + 210, y + 115, { steps: 2 });
    await page.mouse.up();
    await expect
      .poll(async () => differingPixels(before, await pictureOf(pane("Steampunk", "taut"))))
      .toBeGreaterThan(10_000);
    expect(await editor.probe((probe) => probe.undoLabels())).toEqual([]);
  });

  await test.step("the saved sheet holds each pane in its place", async () => {
    const path = join(scratch, "sheet.png");
    await editor.answerDialogsWith(path);
    await button("Save as PNG").click();
    await expect(page.getByText("Saved the sheet")).toBeVisible({ timeout: 120_000 });
    const { data, width } = PNG.sync.read(readFileSync(path));
    const sinew = [0, 0];
    for (let i = 0; i < data.length; i += 4) {
      if (data[i] > 140 && data[i + 1] < data[i] / 4) sinew[Number((i / 4) % width > width / 2)]++;
    }
    expect(width).toBeGreaterThan(1600);
    expect(sinew[1]).toBeGreaterThan(sinew[0] * 3 + 2000);
  });

  await test.step("a click adopts the style in one undo step, at the cost that the pane gave", async () => {
    await pane("Meat", "broken").click();
    await expect(pane("Meat", "taut")).toHaveAttribute("aria-pressed", "true");
    expect((await editor.cell()).style).toBe("meat");
    expect(await editor.probe((probe) => probe.undoLabels())).toEqual(["Change style"]);
    const triangles = await editor.probe((probe) => probe.built().mesh("broken").indices.length / 3);
    const cables = (await editor.cableIds()).length;
    await expect(pane("Meat", "broken")).toContainText(
      `${cables} cables · ${triangles.toLocaleString("en")} triangles`,
    );
    await editor.press("Mod+Z");
    expect((await editor.cell()).style).toBe("steampunk");
  });

  await test.step("Esc returns to a viewport that draws again", async () => {
    await editor.press("Escape");
    await expect(sheet).toBeHidden();
    const day = await editor.picture();
    await editor.press("N");
    expect(differingPixels(day, await editor.picture())).toBeGreaterThan(100_000);
  });
});
