import { join } from "node:path";
import { row } from "../../e2e/support/arranging.ts";
import { copySample, ROOT, test, writeProject } from "../../e2e/support/editor.ts";
import { emptyProject } from "../../shared/edits/project.ts";

async function shoot(editor, name) {
  await editor.settle();
  await editor.page.screenshot({ path: join(ROOT, "docs/images", `${name}.png`) });
}

test("a street, its buildings and the palette", async ({ launch, scratch }) => {
  const editor = await launch(writeProject(join(scratch, "project"), emptyProject("New town")));
  await editor.lookFrom([-62, 52, 34], [-2, 0, -2]);
  await editor.press("H");
  await editor.press("S");
  for (const point of [
    [-26, 0, 0],
    [10, 0, 0],
    [34, 0, -14],
  ])
    await editor.clickAt(point);
  await editor.press("Enter");
  await editor.page.getByRole("radiogroup", { name: "Side", exact: true }).getByRole("radio", { name: "Left" }).click();
  await editor.press("Mod+L");
  await editor.button("Dismiss").click();
  await shoot(editor, "cells-street");

  await editor.press("B");
  await editor.clickAt([0, 0, 11]);
  await editor.moveTo([-14, 0, 11]);
  await editor.page.waitForTimeout(3000);
  await shoot(editor, "cells-palette");

  await editor.press("Escape");
  await editor.lookFrom([-34, 30, 38], [0, 4, 6]);
  await shoot(editor, "cells-building");
});

test("a wire", async ({ launch, scratch }) => {
  const editor = await launch(copySample("old-town", join(scratch, "project")));
  await editor.press("H");
  await row(editor, "Buildings").click();
  await editor.lookFrom([-20, 3, 3], [-9, 2.6, -3]);
  await editor.press("W");
  await editor.clickAt([-6.5, 4, -6.5]);
  await editor.clickAt([-8, 0, 0]);
  await editor.type("Colour", "#19c3ff");
  await editor.page.mouse.move(0, 0);
  await shoot(editor, "wires");
});
