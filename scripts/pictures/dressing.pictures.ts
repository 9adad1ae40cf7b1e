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
  await shoot("dressing-street", [-4, 22, 44], [22, 2, -10]);
  await row(editor, "From the dynamo").click();
  await shoot("dressing-run", [26, 4.5, -2], [16.5, 2.8, -10.5]);
});
