import { join } from "node:path";
import { row } from "../../e2e/support/arranging.ts";
import { copySample, ROOT, test } from "../../e2e/support/editor.ts";
import { exportHillTown } from "../../e2e/support/hillTown.ts";
import { needPrograms } from "../../e2e/support/programs.ts";

needPrograms(["blender"], ["blender", "python3-numpy"]);

test("zones, and the roles of a scene's objects", async ({ launch, scratch }) => {
  const editor = await launch(copySample("hillside", join(scratch, "hillside")));
  const take = (name) => editor.page.screenshot({ path: join(ROOT, `docs/images/${name}.jpg`), quality: 85 });
  await row(editor, "house-05").click();
  await editor.press("X");
  await editor.page.getByLabel("Search the project").fill("wrecked");
  await row(editor, "Wrecked corner").click();
  await editor.page.getByLabel("Search the project").press("Escape");
  await editor.lookFrom([-72, 52, 56], [-9, 0, 3]);
  await editor.page.mouse.move(400, 20);
  await take("zones");

  exportHillTown(join(scratch, "hill-town.glb"));
  await editor.answerDialogsWith(join(scratch, "hill-town.glb"));
  await editor.press("Mod+Shift+I");
  await editor.button("Import").waitFor();
  await editor.page.getByRole("dialog").locator("canvas").waitFor();
  await editor.page.getByLabel("Select House.001").check();
  await editor.page.waitForTimeout(1500);
  await editor.page.getByRole("dialog").screenshot({ path: join(ROOT, "docs/images/import-scene.jpg"), quality: 85 });
});
