import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isBurst } from "../shared/shader/sparks.ts";
import { expect, readJson } from "./support/editor.ts";
import { expectClean, needGodot, runGodot, runScript, scriptOf } from "./support/godot.ts";
import { test, WIRE } from "./support/godotGame.ts";

needGodot();

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

test("every script of the addon and the demo is typed, and has no warning", ({ game }) => {
  const scripts = readdirSync(game, { recursive: true }).filter((path) => /^(addons|demo).*\.gd$/.test(path));
  copyFileSync(scriptOf("warnings"), join(game, "warnings.gd"));
  // Godot leaves addons out by default.
  const settings = "[debug]\ngdscript/warnings/directory_rules={}\ngdscript/warnings/untyped_declaration=1\n";
  writeFileSync(join(game, "override.cfg"), settings);
  const run = runGodot(game, "--headless", "-d", "-s", "warnings.gd", "--", ...scripts);
  expectClean(run);
  expect(scripts.length).toBeGreaterThan(30);
  expect(run.output.match(/^loaded /gm)).toHaveLength(scripts.length);
});

test("a game loads, copies, drives and listens to a cell, and the demo hurts and crackles", ({ game }) => {
  copyFileSync(join(import.meta.dirname, "godot4/released.tscn"), join(game, "released.tscn"));
  const expected = /no state "melted"|no wire "no such wire"|demo.cell.json cannot be read/;
  const { report, output } = runScript(game, scriptOf("play"), { wire: WIRE }, { expected });
  const { at, phase, cable } = readJson(game, "break.cell.json").liveEnds.find(({ state }) => state === "broken");
  const near = (point) => point.map((value) => expect.closeTo(value, 3));

  // Dragged in, set as `cell`, and saved with the first release; each with its duplicate.
  const meshes = ["building_a_node plain", "building_b_node plain", "cables shaded", "wire_lift_A_col_node shaded"];
  expect(report.drawn).toEqual(Array(3).fill([meshes, meshes]));
  expect(report.states).toEqual(["broken", "broken", "slack"].map((state) => [state, "taut"]));
  expect(report).toMatchObject({ early_ends: 1, saved: [false, 2.5, false, 90, 2] });

  expect(report).toMatchObject({ stopped: false, playing: true, "tree paused": false, wall: expect.closeTo(120, 2) });
  expect(report).toMatchObject({ end: near(at), moved: near([at[0] + 100, at[1], at[2]]) });

  const bursts = Array.from({ length: 40 }, (_, index) => isBurst(phase, index + 1)).filter(Boolean).length;
  expect(bursts).toBeGreaterThan(8);
  expect(report.bursts).toEqual(Array(bursts).fill([cable, near(at)]));
  expect(report).toMatchObject({ shocks: bursts, calm: [0, bursts] });
  expect(report.heard).toEqual(["in player", "out player", "in player", "taut", "out player"]);

  expect(report).toMatchObject({ hurt: true, crackled: true, thrown: true });
  expect(report.keys).toEqual(["fallen", false, false, false, true]);

  expect(output.match(new RegExp(expected, "g"))).toHaveLength(3);
  expect(report).toMatchObject({ state: "exported", emptied: [[], [], null] });
  expect(report.warnings).toEqual([[], [expect.stringContaining("Drag a .glb")], [expect.stringMatching(expected)]]);

  const [load, call] = [median(report.loads).toFixed(0), median(report.calls).toFixed(2)];
  console.log(`The reference street loads in ${load} ms, and lists its ${report.ends} live ends in ${call} ms.`);
});

test("the self-test passes, also on a cell with no cables", ({ game }) => {
  const flags = ["--rendering-method", "gl_compatibility", "--audio-driver", "Dummy", "--resolution", "64x64"];
  const run = runGodot(game, ...flags, "-s", "addons/spanwright/self_test.gd");
  expectClean(run);
  expect(run.output).toContain("ok      the shader's hash is the script's");
  expect(run.output).toContain("ok      res://town.glb: sparks fly on a burst");
  expect(run.output).toContain("ok      res://empty.glb is imported and loads");
});
