import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { copySample, expect, ROOT, test } from "../../e2e/support/editor.ts";
import { printJson } from "../../shared/format/printJson.ts";
import { markDifferences } from "../../shared/merge/markers.ts";

test("a clash from both sides", async ({ launch, scratch }) => {
  const folder = copySample("old-town", join(scratch, "town"));
  const path = join(folder, "cells/high-street.json");
  const cell = JSON.parse(readFileSync(path, "utf8"));
  const side = (mess, recipe, width) =>
    printJson({
      ...cell,
      mess,
      buildings: cell.buildings.with(2, { ...cell.buildings[2], recipe, parameters: undefined }),
      streets: cell.streets.with(0, { ...cell.streets[0], width }),
    });
  writeFileSync(path, markDifferences(side(0.8, "steampunk-clockmaker", 8), side(0.5, "steampunk-tenement", 7)));
  const editor = await launch(folder);
  await editor.button("Resolve…").click();
  await editor.button("Keep ours").click();
  await expect(editor.page.locator("figure[aria-busy=false]")).toHaveCount(2, { timeout: 60_000 });
  await editor.settle();
  await editor.page.screenshot({ path: join(ROOT, "docs/images/resolve.jpg"), quality: 85 });
});
