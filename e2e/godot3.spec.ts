import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { STATES } from "../shared/format/cell.ts";
import { isBurst, lightLevel, sparkHash } from "../shared/shader/sparks.ts";
import { builtOf, facingWalls } from "../shared/testing/build.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { differingPixels, expect, readJson, spanwright, test, writeProject } from "./support/editor.ts";
import { importGame, needGodot, runGodot, runScript } from "./support/godot3.ts";

needGodot();

const script = (name) => join(import.meta.dirname, "godot3", `${name}.gd`);

function gameOf(scratch, project, ...flags) {
  const game = join(scratch, "game");
  spanwright("export", writeProject(join(scratch, "project"), project), "--out", game, "--demo", "3", ...flags);
  importGame(game);
  return game;
}

// Godot would take a node of this name for a collision shape.
const WIRE = 'lift "A"-col';
const wirePoints = [2, 10].map((x) => [x, 2, -8]);
const oneBreak = () =>
  facingWalls(20, 10, {
    mess: 0,
    cables: [{ id: "c", from: "a/wall/hook", to: "b/wall/hook", fate: "break" }],
    wires: [{ id: WIRE, points: wirePoints, pulse: true, radius: 0.04 }],
  });

/** The rows of the pixels that are much brighter in `lit`, among those that `where` picks. */
function brighterRows(lit, dark, where) {
  const rows = [];
  for (let i = 0; i < lit.data.length; i += 4) {
    const [x, y] = [(i / 4) % lit.width, Math.floor(i / 4 / lit.width)];
    if (where(x, y) && lit.data[i] - dark.data[i] > 40) rows.push(y);
  }
  return rows;
}

test("Godot draws four different states, each as one mesh, out to 180 m", ({ scratch }) => {
  const project = referenceStreet();
  const game = gameOf(scratch, project);
  const near = { eye: [-6, 3, 0], target: [20, 5, 0], fov: 65 };
  const from = (x) => ({ eye: [x, 6, 0], target: [0, 8, 0], fov: 8 });
  const shots = [
    ...STATES.map((state) => ({ name: state, ...near, set: { state } })),
    { name: "later", set: { state: "taut", play_time: 1.3 } },
    { name: "again", set: { play_time: 0 } },
    { name: "far", ...from(-150) },
    { name: "far-hidden", set: { draw_distance: 10 } },
    { name: "too-far", ...from(-230), set: { draw_distance: 180 } },
  ];
  const { report, picture } = runScript(game, script("shots"), { shots });

  for (const [index, state] of STATES.entries()) {
    const triangles = builtOf(project).mesh(state).indices.length / 3;
    expect(report[state].meshes).toEqual([{ surfaces: 1, triangles, shadow: 0 }]);
    expect(report[state].lights).toHaveLength(index < 2 ? 0 : 2);
    for (const other of STATES.slice(index + 1)) {
      expect(differingPixels(picture(state), picture(other)), `${state}, ${other}`).toBeGreaterThan(5000);
    }
  }
  expect(differingPixels(picture("taut"), picture("later")), "it sways").toBeGreaterThan(1000);
  expect(differingPixels(picture("taut"), picture("again")), "a time gives one picture").toBe(0);
  expect(differingPixels(picture("far"), picture("far-hidden"))).toBeGreaterThan(1000);
  expect(report["too-far"].meshes).toEqual([]);
});

test("sparks burst on the editor's steps, with their light, until the power is cut", ({ scratch }) => {
  const game = gameOf(scratch, oneBreak());
  const { at, phase, cable } = readJson(game, "town.cell.json").liveEnds.find(({ state }) => state === "broken");
  const steps = [...Array(8).keys()];
  const burst = steps.find((step) => isBurst(phase, step));
  // Level, from 7 m, so that the live end is at the middle of the picture's width.
  const view = { eye: [at[0], at[1] + 1.5, at[2] + 7], target: [at[0], at[1] + 1.5, at[2]], fov: 75 };
  const shots = [
    { name: "off", ...view, night: true, set: { powered: false, play_time: burst / 20 } },
    ...steps.flatMap((step) => [
      { name: `sparks-${step}`, set: { powered: true, play_time: step / 20, light_energy: 0.001 } },
      { name: `lit-${step}`, set: { light_energy: 4 } },
    ]),
    { name: "calm", set: { reduced_flashing: true } },
  ];
  const { report, picture } = runScript(game, script("shots"), { shots });
  const tipRow = 360 + (1.5 * 360) / (7 * Math.tan((37.5 * Math.PI) / 180));

  expect(new Set(steps.map((step) => isBurst(phase, step))).size).toBe(2);
  for (const step of steps) {
    const [sparks, lit] = [picture(`sparks-${step}`), picture(`lit-${step}`)];
    const height =
      tipRow -
      Math.min(
        tipRow,
        ...brighterRows(
          sparks,
          picture("off"),
          (x, y) => Math.abs(x - 640) < 60 && y > 370 && sparks.data[(y * 1280 + x) * 4] > 200,
        ),
      );
    const pool = brighterRows(lit, sparks, (_, y) => y > tipRow).length;
    if (isBurst(phase, step)) {
      expect(height, `step ${step}`).toBeGreaterThan(55);
      expect(height, `step ${step}`).toBeLessThan(80);
      expect(pool, `step ${step}`).toBeGreaterThan(5000);
    } else {
      expect(height, `step ${step}`).toBeLessThan(20);
      expect(pool, `step ${step}`).toBeLessThan(1500);
    }
    expect(report[`lit-${step}`]).toMatchObject({
      ends: [{ cable, at: at.map((value) => expect.closeTo(value, 3)), burst: isBurst(phase, step) }],
      lights: [{ level: expect.closeTo(lightLevel(phase, step, false), 4), range: 4.5, shadow: false }],
    });
  }
  expect(report.off).toMatchObject({ ends: [], lights: [] });
  expect(report.calm.lights[0].level).toBeCloseTo(lightLevel(phase, 0, true));
});

test("a game switches a wire by its id", ({ scratch }) => {
  const shots = [
    { name: "on", eye: [6, 2, -4], target: [6, 2, -8] },
    { name: "off", wires: { [WIRE]: false } },
    { name: "no-power", wires: { [WIRE]: true }, set: { powered: false } },
  ];
  const { report, picture } = runScript(gameOf(scratch, oneBreak()), script("shots"), { shots });
  const onWire = (_, y) => y > 300 && y < 450;
  expect([report.on.wires, report.off.wires]).toEqual([{ [WIRE]: true }, { [WIRE]: false }]);
  expect(brighterRows(picture("on"), picture("off"), onWire).length).toBeGreaterThan(500);
  expect(brighterRows(picture("no-power"), picture("off"), onWire)).toEqual([]);
});

test("the clock pauses, walls are solid, the demo's keys work, and the hash is the editor's, bit for bit", ({
  scratch,
}) => {
  const game = gameOf(scratch, oneBreak(), "--collision");
  const pairs = Array.from({ length: 2048 }, (_, index) => [(index * 7919) & 65535, index * 48271]);
  const hashes = pairs.map(([phase, step]) => sparkHash(phase, step));

  const { report, output } = runScript(game, script("play"), { wire: WIRE, pairs });
  expect(report).toMatchObject({ stopped: false, playing: true, "tree paused": false, moved: expect.closeTo(100, 3) });
  expect(report).toMatchObject({ registered: true, wall: expect.closeTo(20, 2), painted: true });
  expect(report.keys).toEqual(["fallen", false, false, false, true]);
  expect(report.state).toBe("fallen");
  expect(output).toContain('there is no state "melted"');
  expect(output).toContain('the cell has no wire "no such wire"');
  expect(report.hashes.map(Number)).toEqual(hashes);

  const { data } = runScript(game, script("hashBits")).picture("bits");
  const drawn = pairs.map((_, index) =>
    [...Array(32).keys()].reduce((sum, bit) => sum + (data[(index * 32 + bit) * 4] > 127 ? 2 ** bit : 0), 0),
  );
  expect(drawn).toEqual(hashes);
});

test("the self-test passes, also on a cell with no cables, and fails on a changed shader", ({ scratch }) => {
  const project = oneBreak();
  project.cells.push({ ...project.cells[0], id: "empty", cables: [], wires: [] });
  const game = gameOf(scratch, project);
  const selfTest = (...flags) => runGodot(game, ...flags, "-s", "addons/spanwright/self_test.gd");
  // From the packed game, as a player would have it.
  const passed = selfTest("--main-pack", join(game, "game.pck"));
  expect(passed.output).toContain("ok      res://town.glb: sparks fly on a burst");
  expect(passed.output).toContain("ok      res://empty.glb is imported and loads");
  expect(passed.status, passed.output).toBe(0);

  for (const name of ["cable.shader", "self_test/hash.shader"]) {
    const path = join(game, "addons/spanwright", name);
    writeFileSync(
      path,
      readFileSync(path, "utf8").replace("uint(13613)", "uint(13615)").replace("EMISSION = emission;", ""),
    );
  }
  const failed = selfTest();
  expect(failed.output).toContain("FAILED  the shader's hash");
  expect(failed.output).toContain("FAILED  res://town.glb: sparks fly");
  expect(failed.status).toBe(1);
});

test("the reference street loads; its load time is printed, not judged", ({ scratch }) => {
  const project = referenceStreet();
  const cells = ["plain", "steampunk", "cyberpunk", "fantasy", "meat", "eldritch", "house"];
  project.cells = cells.map((style) => ({ ...project.cells[0], id: style, style }));
  const game = join(scratch, "game");
  writeProject(game, project);
  writeFileSync(join(game, "project.godot"), "config_version=4\n");
  spanwright("export", game, "--out", game, "--addon");
  importGame(game);
  const { report } = runScript(game, script("loadTime"), { cells, runs: 9 });
  for (const id of cells) {
    const { cables, times } = report[id];
    expect(cables).toBeGreaterThan(200);
    const median = times.toSorted((a, b) => a - b)[4];
    console.log(`${id}: ${cables} cables, first ${times[0].toFixed(0)} ms, median ${median.toFixed(0)} ms`);
  }
});
