import { join } from "node:path";
import { copySample, ROOT, test } from "../../e2e/support/editor.ts";

test("the harbour", async ({ launch, scratch }) => {
  test.setTimeout(600_000);
  const editor = await launch(copySample("harbour", join(scratch, "harbour")));
  async function shoot(name) {
    await editor.page.mouse.move(0, 0);
    await editor.settle();
    await editor.page.screenshot({ path: join(ROOT, "docs/images", `${name}.png`) });
  }

  await editor.lookFrom([-13, 10, 29], [2, 3, -4]);
  await editor.clickAt([-8, -0.6, 4.9]);
  await shoot("harbour");

  await editor.probe(async (probe) => {
    probe.harbour().send({ kind: "push", winch: "hoist", velocity: [-6, 0, -1] });
    probe.seek(0.1);
    await probe.harbour().ready;
    probe.seek(1.6);
  });
  await editor.lookFrom([10.5, 3.4, -10.5], [3.8, 1.9, -3.6]);
  await editor.clickAt(await editor.probe((probe) => probe.harbour().view.winches[0].load.at));
  await shoot("harbour-winch");
});
