import { near, oneStep, pairIn, row } from "./support/arranging.ts";
import { differingPixels, expect, test } from "./support/editor.ts";

test("the editor keeps its place between cells, recipes, undo and redo", async ({ launch, scratch }) => {
  const editor = await launch(pairIn(scratch));
  const { page } = editor;
  const isOpen = (name) => expect(row(editor, name)).toHaveAttribute("aria-selected", "true");
  await editor.lookFrom([9, 6, 1], [0, 6, -6]);

  await test.step("a recipe is first seen well clear of the bars", async () => {
    await row(editor, "House").click();
    await expect(page.getByLabel("Totals")).toHaveText("4 fixings");
    await editor.settle();
    const corners = [-4, 4].flatMap((x) => [0, 8].flatMap((y) => [-4, 4].map((z) => [x, y, z])));
    const heights = await editor.probe((probe, all) => all.map((at) => probe.toWindow(at)[1]), corners);
    const { y, height } = await page.getByLabel("Viewport").boundingBox();
    expect(Math.min(...heights)).toBeGreaterThan(y + 90);
    expect(Math.max(...heights)).toBeLessThan(y + height - 90);
  });

  // On Linux the menu bar takes the theme's colours.
  expect(await editor.app.evaluate(({ nativeTheme }) => nativeTheme.themeSource)).toBe("dark");

  await test.step("F2 renames a part", async () => {
    await row(editor, "walls").click();
    await editor.press("F2");
    await oneStep(editor, "Rename part", () => editor.type("New name", "Shell"));
    await expect(row(editor, "Shell")).toBeVisible();
  });

  await test.step("a cell is come back to where it was left", async () => {
    await page.getByRole("button", { name: /^Back to/ }).click();
    await expect
      .poll(() => editor.probe((probe) => probe.cameraPose()))
      .toEqual({ eye: near([9, 6, 1]), target: near([0, 6, -6]) });
  });

  for (const kind of ["cell", "recipe"]) {
    await test.step(`a ${kind} that undo or redo brings back is opened again`, async () => {
      await editor.button(`New ${kind}`).click();
      await editor.type("Name", "Annex");
      await isOpen("Annex");
      await editor.press("Mod+Z");
      await isOpen("town");
      await editor.press("Mod+Y");
      await isOpen("Annex");
      await row(editor, "Annex").click();
      await oneStep(editor, `Delete ${kind}`, () => editor.press("Delete"));
      await isOpen("town");
      await editor.press("Mod+Z");
      await isOpen("Annex");
      await editor.press("Mod+Z");
    });
  }

  await test.step("the palette keeps each menu together, and the sheet fits and has the clipboard", async () => {
    await editor.press("Mod+K");
    await expect(page.getByRole("dialog").getByRole("option").first()).toBeVisible();
    const groups = await page.getByRole("dialog").getByRole("option").locator("small").allTextContents();
    expect(groups.filter((group, i) => group !== groups[i - 1])).toEqual([...new Set(groups)]);
    await editor.press("Escape");
    await editor.press("F1");
    await expect(page.getByRole("dialog")).toContainText(/Paste(Ctrl|Cmd)\+V/);
    await expect(editor.button("Close")).toBeInViewport({ ratio: 1 });
    await editor.press("Escape");
  });

  await test.step("nothing lies over anything else in a short viewport", async () => {
    for (const keys of ["Mod+J", "Shift+B", "Shift+W"]) await editor.press(keys);
    await expect(page.getByText("Hold the mouse")).toBeVisible();
    const overlaps = await page.getByLabel("Viewport").evaluate((viewport) => {
      const huds = [...viewport.children].slice(1).map((hud) => [hud.ariaLabel, hud.getBoundingClientRect()]);
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return huds.flatMap(([name, a], i) =>
        huds.slice(0, i).flatMap(([other, b]) => (meet(a, b) ? [[name, other]] : [])),
      );
    });
    expect(overlaps).toEqual([]);
    for (const keys of ["Escape", "Mod+J", "Shift+B"]) await editor.press(keys);
  });

  await test.step("a position is shown whole, and the style form opens in sight below it", async () => {
    await row(editor, "bakery").click();
    await editor.type("Position X", -23.25);
    expect(await editor.field("Position X").evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
    await row(editor, "bakery").click();
    await editor.press("Mod+Z");
    await editor.press("Y");
    await expect(editor.field("Radius")).toBeInViewport();
    await editor.press("Escape");
  });

  await test.step("each trait that the style form adds shows at once, and its fields explain themselves", async () => {
    await editor.press("H");
    await editor.button("New style").click();
    await editor.lookFrom([9, 7, 0], [0, 7, 0]);
    const plain = await editor.picture();
    for (const trait of ["wander", "knots", "glow", "strand", "hanger"]) {
      await editor.button(`Add ${trait}`).click();
      expect(differingPixels(plain, await editor.picture()), trait).toBeGreaterThan(100);
      await editor.press("Mod+Z");
    }
    await editor.button("Add hanger").click();
    await editor.button("Add colour").click();
    await editor.type("Colour 1", "#123456");
    expect(await editor.probe((probe) => probe.built().style.hangers[0].otherColors)).toEqual([{ color: "#123456" }]);
    const caption = page.getByLabel("Style form", { exact: true }).getByText("Taper");
    await caption.hover();
    expect(await caption.evaluate((span) => span.closest("[title]").title)).toContain("How much thinner");
  });
});
