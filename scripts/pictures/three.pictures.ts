import { join } from "node:path";
import { ROOT, readJson } from "../../e2e/support/editor.ts";
import { needChromium, test } from "../../e2e/support/threeExample.ts";
import { timeOfBursts } from "./timeOfBursts.ts";

needChromium();

test("the three.js example in chromium", async ({ example }) => {
  await example.open(`time=${timeOfBursts(readJson(example.cells, "night-market.cell.json"))}`);
  await example.page.screenshot({ path: join(ROOT, "docs/images/three.png") });
});
