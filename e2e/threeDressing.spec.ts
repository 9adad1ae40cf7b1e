import { join } from "node:path";
import { PNG } from "pngjs";
import { differingPixels, expect, ROOT, spanwright, test } from "./support/editor.ts";
import { needChromium, openSite } from "./support/threeExample.ts";

needChromium();

const VIEWS = [
  { name: "bunting", state: "taut", eye: [-20, 6, 0], target: [-10, 8, 0] },
  { name: "hug", state: "fallen", eye: [7, 3.4, -9.9], target: [8.2, 3.4, -10.5] },
  { name: "drape", state: "taut", eye: [5.5, 2, -9], target: [5.5, 0, -11] },
  { name: "tie", state: "slack", eye: [8, 10.5, 3], target: [12, 9, 0] },
  { name: "poles", state: "taut", eye: [37, 9, -25], target: [42, 8, -28] },
];
const SKY = { name: "sky", eye: [0, 100, 0], target: [1, 200, 0] };

test("three.js draws further styles, runs, ties and pole lines alike baked and live", async ({ scratch }) => {
  const [sample, cells] = [join(ROOT, "resources/samples/market-cross"), join(scratch, "cells")];
  for (const kind of [[], ["--live"]]) spanwright("export", sample, "--out", cells, "--cell", "market", ...kind);
  const { page, visit, errors, close } = await openSite(join(import.meta.dirname, "three"), cells, scratch);
  async function inkedIn(cell) {
    const shots = [{ ...SKY, cell }, ...VIEWS.map(({ state, ...view }) => ({ ...view, set: { state } }))];
    const pictures = await page.evaluate((wanted) => window.shoot(wanted), shots);
    const picture = (name) => PNG.sync.read(Buffer.from(pictures[name], "base64"));
    return VIEWS.map(({ name }) => differingPixels(picture(name), picture("sky")));
  }
  try {
    await visit("");
    const [baked, live] = [await inkedIn("market.glb"), await inkedIn("market.live.json")];
    expect(errors).toEqual([]);
    for (const [i, { name }] of VIEWS.entries()) {
      expect(baked[i], name).toBeGreaterThan(300);
      expect(Math.abs(live[i] / baked[i] - 1), name).toBeLessThan(0.35);
    }
  } finally {
    await close();
  }
});
