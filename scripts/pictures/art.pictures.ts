import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { copySample, expect, ROOT, spanwright, test, writeProject } from "../../e2e/support/editor.ts";
import { blenderEnvironment } from "../../e2e/support/programs.ts";
import { styleSchema } from "../../shared/format/style.ts";
import { add } from "../../shared/geometry/vector.ts";
import { BUILT_IN_STYLES } from "../../shared/layout/builtIn.ts";
import { ART, FESTIVAL, writeArt } from "../../shared/testing/art.ts";
import { facingWalls } from "../../shared/testing/build.ts";
import { frame, openStreets, saveJpeg, standIn } from "./streets.ts";

function sideBySide(pictures) {
  const [{ width, height }] = pictures;
  const sheet = new PNG({ width: width * pictures.length, height });
  for (const [i, picture] of pictures.entries()) PNG.bitblt(picture, sheet, 0, 0, width, height, i * width, 0);
  return sheet;
}

test("brackets from two metres", async ({ launch, scratch }) => {
  const editor = await openStreets(launch, scratch, [400, 400]);
  const pictures = [];
  async function shoot(at, from) {
    await editor.lookFrom(add(at, from), at);
    pictures.push(await editor.picture());
  }
  for (const sample of ["old-town", "maple-close", "lantern-lane"]) {
    await standIn(editor, { sample, state: "2", eye: [0, 2, 0], target: [9, 5, 0] }, 24);
    const ends = await editor.probe((probe) =>
      probe.built().stringing.cables.flatMap(({ from, to }) => [from, to].map(({ at, facing }) => ({ at, facing }))),
    );
    await shoot(add(ends.find(({ facing }) => facing[2] > 0.9).at, [0, -0.1, 0.05]), [-1.4, -0.5, 1.3]);
  }
  // Halos are the last of a mesh, and each is in the middle of a lantern.
  const lantern = await editor.probe((probe) => {
    const [{ positions }, { origin }] = [probe.built().mesh("slack"), probe.built().layout];
    let last = positions.length - 3;
    while (Math.abs(positions[last + 2] + origin[2]) > 2) last -= 3;
    return origin.map((from, axis) => from + positions[last + axis]);
  });
  await shoot(add(lantern, [0, -0.05, 0]), [-1.9, -0.5, 0.4]);
  await saveJpeg(editor, "brackets.jpg", sideBySide(pictures));
});

test("rope, chain and a texture", async ({ launch, scratch }) => {
  const bodies = [
    { id: "rope", body: "rope", color: "#a8844f", roughness: 0.95 },
    { id: "chain", body: "chain", color: "#8b9099", roughness: 0.4 },
    { id: "tape", sides: 10, texture: ART.stripes, normalMap: ART.ribs },
  ];
  const hooks = bodies.map(({ id }, i) => ({ id, kind: "wallTop", at: [1, (6.2 - 0.2 * i) / 20, 0.5] }));
  const cables = bodies.map(({ id }) => ({ id, from: `a/wall/${id}`, to: `b/wall/${id}`, sag: 0.02, style: id }));
  const project = facingWalls(12, 6, { mess: 0, cables });
  project.recipes[0].parts[0].fixings = hooks;
  project.styles.push(...bodies.map((body) => styleSchema.parse({ ...body, radius: 0.035, sway: 0 })));
  const editor = await launch(await writeArt(writeProject(join(scratch, "town"), project)), { size: [1580, 900] });
  await editor.press("H");
  await frame(editor, [1200, 400]);
  await editor.probe((probe) => probe.setFieldOfView(28));
  await editor.lookFrom([5.5, 5.5, 1.4], [6, 5.77, 0]);
  await saveJpeg(editor, "bodies.jpg", await editor.picture());
});

test("a street in a studio's own art, in the editor and in Blender", async ({ launch, scratch }) => {
  const town = await writeArt(copySample("old-town", join(scratch, "town")));
  const { poleEvery, pole } = BUILT_IN_STYLES.find(({ id }) => id === "steampunk");
  const lamps = { ...FESTIVAL.hangers[0], every: 4, size: 0.6, scatter: 0.5, weight: 9 };
  const hangers = [{ ...lamps, otherModels: [{ model: ART.sign, size: 0.55 }] }];
  const styles = [{ ...FESTIVAL, id: "steampunk", hangers, poleEvery, pole, shadows: true, sway: 0.05 }];
  writeFileSync(join(town, "wiring.json"), JSON.stringify({ version: 2, styles }));
  const [eye, target] = [
    [-25, 2.2, 1.5],
    [-10, 6, -1],
  ];
  const editor = await launch(town, { size: [1580, 900] });
  for (const key of ["H", "2", "N"]) await editor.press(key);
  await frame(editor, [1200, 560]);
  await editor.probe((probe) => probe.setFieldOfView(46));
  await editor.lookFrom(eye, target);
  await saveJpeg(editor, "art.jpg", await editor.picture());

  const { id } = await editor.cell();
  spanwright("export", town, "--out", scratch, "--plain", "--buildings");
  const [file, out, shots] = [`${id}.glb`, "blender.png", "shots.json"].map((name) => join(scratch, name));
  const shot = { file, out, eye: [-22, 5, 1], target: [-10, 7, -1], size: [1000, 440], samples: 16 };
  writeFileSync(shots, JSON.stringify([shot]));
  const script = join(ROOT, "e2e/blender/render.py");
  const flags = ["-b", "--factory-startup", "-noaudio", "--python-exit-code", "1", "-P", script, "--", shots];
  expect(spawnSync("blender", flags, { env: blenderEnvironment() }).status).toBe(0);
  await saveJpeg(editor, "blender.jpg", PNG.sync.read(readFileSync(out)));
});
