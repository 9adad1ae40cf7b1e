import { join } from "node:path";
import { PNG } from "pngjs";
import { expectArtIn, expectCutArtIn, LIVE_SHOTS, shotsOf, writeArtTown } from "./support/artShots.ts";
import { expect, spanwright, test } from "./support/editor.ts";
import { needChromium, openSite } from "./support/threeExample.ts";

needChromium();

test("three.js draws a style's own models, texture, rope and chain, baked and live", async ({ scratch }) => {
  test.setTimeout(600_000);
  const [town, cells] = [await writeArtTown(scratch), join(scratch, "cells")];
  for (const kind of [[], ["--live"]]) spanwright("export", town, "--out", cells, ...kind);
  const { page, visit, errors, close } = await openSite(join(import.meta.dirname, "three"), cells, scratch);
  async function shoot(shots) {
    const pictures = await page.evaluate((wanted) => window.shoot(wanted), shots);
    expect(errors).toEqual([]);
    return (name) => PNG.sync.read(Buffer.from(pictures[name], "base64"));
  }
  try {
    await visit("");
    expectArtIn(await shoot(shotsOf((id) => `${id}.glb`)));
    const live = await shoot([...shotsOf((id) => `${id}.live.json`), ...LIVE_SHOTS]);
    expectArtIn(live);
    expectCutArtIn(live);
  } finally {
    await close();
  }
});
