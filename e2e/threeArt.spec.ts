import { join } from "node:path";
import { PNG } from "pngjs";
import { expectArtIn, expectCutArtIn, LIVE_SHOTS, shotsOf, writeArtTown } from "./support/artShots.ts";
import { differingPixels, expect, spanwright, test } from "./support/editor.ts";
import { needChromium, openSite } from "./support/threeExample.ts";

needChromium();

const LIGHTS = ["spot", "point"];
/** The cable is above the camera, so only its shadows are in view. */
const shadowShots = (cell) => [
  { name: "floor", cell, eye: [6, 4.8, 0.01], target: [6, 0, 0] },
  ...LIGHTS.flatMap((light) => [0, 1.3].map((time) => ({ name: `${light} ${time}`, light, set: { play_time: time } }))),
];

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
    for (const file of ["lamps.glb", "lamps.live.json"]) {
      const picture = await shoot(shadowShots(file));
      for (const light of LIGHTS) {
        const moved = differingPixels(picture(`${light} 0`), picture(`${light} 1.3`));
        expect(moved, `the shadows of ${file} sway under a ${light} light`).toBeGreaterThan(2000);
      }
    }
  } finally {
    await close();
  }
});
