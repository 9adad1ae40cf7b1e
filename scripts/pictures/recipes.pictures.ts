import { join } from "node:path";
import { copySample, ROOT, test } from "../../e2e/support/editor.ts";

test("the recipe view", async ({ launch, scratch }) => {
  const editor = await launch(copySample("old-town", join(scratch, "town")));
  await editor.page.getByRole("region", { name: "Recipes" }).getByText("Brick townhouse").click();
  await editor.lookFrom([15, 11, 23], [0, 6.5, 0]);
  await editor.page.getByLabel("Search the project").fill("walls");
  await editor.page.getByRole("treeitem", { name: /^Brick walls/ }).click();
  await editor.page.getByLabel("Search the project").press("Escape");
  await editor.page.mouse.move(640, 710);
  await editor.settle();
  await editor.page.screenshot({ path: join(ROOT, "docs/images/recipe-view.jpg"), quality: 85 });
});
