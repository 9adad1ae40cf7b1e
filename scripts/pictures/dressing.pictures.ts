import { join } from "node:path";
import { row } from "../../e2e/support/arranging.ts";
import { copySample, ROOT, test } from "../../e2e/support/editor.ts";

test("a street dressed by hand", async ({ launch, scratch }) => {
  const editor = await launch(copySample("market-cross", join(scratch, "project")));
  async function shoot(name, eye, target) {
    await editor.lookFrom(eye, target);
    await editor.page.screenshot({ path: join(ROOT, "docs/images", `${name}.jpg`), quality: 85 });
  }
  await editor.press("H");
  await editor.press("Shift+N");
  await shoot("dressing-street", [-25, 2.2, -0.5], [0, 5.5, 0.5]);
  await editor.press("Shift+N");
  await shoot("dressing-run", [-1.2, 2.8, -2], [5.6, 2.9, -10.6]);
  await editor.page.getByPlaceholder("Search the project").fill("Power line");
  await row(editor, "Power line").click();
  await shoot("dressing-poles", [24, 6, -16], [44, 5, -31]);
});
