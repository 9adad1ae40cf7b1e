import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { copySample, ROOT, test } from "../../e2e/support/editor.ts";
import { distance } from "../../shared/geometry/vector.ts";
import { isBurst, STEPS_PER_SECOND } from "../../shared/shader/sparks.ts";
import { photographStreets } from "./streets.ts";

function save(name, picture) {
  mkdirSync(join(ROOT, "docs/images"), { recursive: true });
  writeFileSync(join(ROOT, "docs/images", name), PNG.sync.write(picture, { colorType: 2 }));
}

/** A sample, with a viewport of exactly this size and nothing laid over it. */
async function open(launch, scratch, sample, [width, height]) {
  const editor = await launch(copySample(sample, join(scratch, sample)), { size: [1580, 900] });
  await editor.press("H");
  await editor.page.getByLabel("Viewport").evaluate(
    (viewport, size) => {
      Object.assign(viewport.style, { position: "fixed", top: 0, left: 0, zIndex: 1000, ...size });
      for (const overlay of [...viewport.children].slice(1)) overlay.style.display = "none";
    },
    { width: `${width}px`, height: `${height}px` },
  );
  await editor.page.waitForFunction((wanted) => document.querySelector("canvas").clientWidth === wanted, width);
  return editor;
}

test("the six styles, and the streets at night", async ({ launch, scratch }) => {
  await photographStreets(launch, scratch);
});

test("a live end", async ({ launch, scratch }) => {
  const editor = await open(launch, scratch, "old-town", [1280, 720]);
  await editor.press("3");
  await editor.press("N");
  const ends = await editor.probe((probe) => probe.built().liveEnds("broken"));
  const lit = ends.find(({ light }) => light);
  const [x, , z] = lit.at;
  const near = ends.filter(({ at, light }) => light || distance(at, lit.at) < 4);
  const bursting = (step) => near.filter(({ phase }) => isBurst(phase, step)).length;
  const steps = [...Array(400).keys()].filter((each) => isBurst(lit.phase, each));
  const [step] = steps.sort((p, q) => bursting(q) - bursting(p));
  await editor.probe((probe, time) => probe.seek(time), step / STEPS_PER_SECOND);
  await editor.probe((probe) => probe.setFieldOfView(55));
  const inward = -Math.sign(x);
  await editor.lookFrom([x - 3.6 * inward, 1.3, z - Math.sign(z) * 2.6], [x + inward, 1.25, z - Math.sign(z) * 0.4]);
  save("live-end.png", await editor.picture());
});
