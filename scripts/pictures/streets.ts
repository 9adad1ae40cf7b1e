import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { ROOT, readJson } from "../../e2e/support/editor.ts";

/** The sample of each built-in style, and where a passer-by sees it from. */
export const STREETS = [
  { sample: "old-town", state: "1", eye: [-27, 1.7, 2], target: [-10, 5.4, -1.5] },
  { sample: "neon-row", state: "2", eye: [-27, 1.7, 1.5], target: [-10, 5.6, -1] },
  { sample: "lantern-lane", state: "2", eye: [-28, 1.7, 1.5], target: [-10, 5, -1] },
  { sample: "the-gullet", state: "2", eye: [-28, 1.7, 1.5], target: [-10, 5.2, -1] },
  { sample: "drowned-quay", state: "2", eye: [-28, 1.7, 1.5], target: [-10, 5.4, -1] },
  { sample: "maple-close", state: "2", eye: [-24, 1.7, 1.5], target: [-8, 4.8, -1.5] },
];

const [PANE, WIDE] = [
  [960, 600],
  [1400, 680],
];
/** At night. */
const POSTERS = {
  "neon-row.jpg": { sample: "neon-row", state: "2", eye: [-25, 1.5, 1.2], target: [-8, 5.8, -1] },
  "lantern-lane.jpg": { sample: "lantern-lane", state: "2", eye: [-27.6, 7.1, -1.3], target: [-11.3, 7.6, 0] },
};

/** One project with a cell for each street, named after its sample, so that one launch shows them all. */
function gather(folder) {
  mkdirSync(join(folder, "cells"), { recursive: true });
  writeFileSync(join(folder, "spanwright.json"), JSON.stringify({ version: 1, name: "Streets" }));
  for (const { sample } of STREETS) {
    const from = join(ROOT, "resources/samples", sample);
    cpSync(join(from, "recipes"), join(folder, "recipes"), { recursive: true });
    const [file] = readdirSync(join(from, "cells"));
    writeFileSync(join(folder, "cells", file), JSON.stringify({ ...readJson(from, "cells", file), name: sample }));
  }
  return folder;
}

/** Gives the viewport exactly this size, beside the outliner, with nothing laid over it. */
export async function frame(editor, [width, height]) {
  await editor.page.getByLabel("Viewport").evaluate(
    (viewport, size) => {
      Object.assign(viewport.style, { position: "fixed", top: 0, right: 0, zIndex: 1000, ...size });
      viewport.dataset.bare = "";
      document.adoptedStyleSheets = [new CSSStyleSheet()];
      document.adoptedStyleSheets[0].replaceSync("[data-bare] > :not(:first-child) { display: none !important }");
    },
    { width: `${width}px`, height: `${height}px` },
  );
  await editor.page.waitForFunction((wanted) => document.querySelector("canvas").clientWidth === wanted, width);
}

export async function openStreets(launch, scratch, size) {
  const editor = await launch(gather(join(scratch, "streets")), { size: [1580, 900] });
  await editor.press("H");
  await editor.press("Mod+K");
  await editor.page.keyboard.type("Shadows of all cables");
  await editor.press("Enter");
  await frame(editor, size);
  return editor;
}

export async function standIn(editor, { sample, state, eye, target }, fieldOfView = 55) {
  await editor.page.getByText(sample, { exact: true }).first().click();
  await editor.page.waitForFunction((name) => window.probe.built()?.cell.name === name, sample);
  await editor.page.evaluate(() => document.activeElement.blur());
  await editor.press(state);
  await editor.probe((probe, degrees) => probe.setFieldOfView(degrees), fieldOfView);
  await editor.lookFrom(eye, target);
}

/** Electron has the encoder. `width` scales the picture. */
export async function saveJpeg(editor, name, picture, width = picture.width) {
  const jpeg = await editor.app.evaluate(
    ({ nativeImage }, given) =>
      nativeImage.createFromDataURL(given.url).resize({ width: given.width }).toJPEG(86).toString("base64"),
    { url: `data:image/png;base64,${PNG.sync.write(picture).toString("base64")}`, width },
  );
  writeFileSync(join(ROOT, "docs/images", name), Buffer.from(jpeg, "base64"));
}

/** Writes the sheet of styles, and the wide pictures of single streets. Gives the sheet at its full size. */
export async function photographStreets(launch, scratch) {
  const [width, height] = PANE;
  const editor = await openStreets(launch, scratch, PANE);
  const sheet = new PNG({ width: 3 * width, height: 4 * height });
  let isNight = false;
  for (const [index, street] of STREETS.entries()) {
    await standIn(editor, street);
    for (const isFirst of [true, false]) {
      const row = 2 * Math.floor(index / 3) + Number(isNight);
      PNG.bitblt(await editor.picture(), sheet, 0, 0, width, height, (index % 3) * width, row * height);
      if (!isFirst) continue;
      await editor.press("N");
      isNight = !isNight;
    }
  }
  await saveJpeg(editor, "styles.jpg", sheet, 1800);
  await editor.press("N");
  await frame(editor, WIDE);
  for (const [name, street] of Object.entries(POSTERS)) {
    await standIn(editor, street, 46);
    await saveJpeg(editor, name, await editor.picture());
  }
  return sheet;
}
