import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "./editor.ts";
import { needPrograms } from "./programs.ts";

export function needGodot() {
  needPrograms(["godot3", "godot3-server"], ["godot3", "godot3-server"]);
  // Without a graphics card, compiling Godot's shaders takes most of the time.
  test.describe.configure({ timeout: 900_000 });
}

const PRESET = `[preset.0]
name="pack"
platform="Linux/X11"
runnable=true
export_filter="all_resources"
include_filter="*.cell.json"
exclude_filter=""
patch_list=PoolStringArray()
[preset.0.options]
`;

/** Godot's settings and caches go beside the game, not into the user's home. */
function run(program, game, args) {
  const home = `${game}-home`;
  const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  // An error in a script can leave Godot running for ever.
  const options = { env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"], timeout: 400_000, killSignal: "SIGKILL" };
  const { status, stdout, stderr } = spawnSync(program, ["--path", game, ...args], options);
  return { status, output: stdout + stderr };
}

/** Packing a game is the one way to make Godot 3.2 import its files and then exit. */
export function importGame(game) {
  writeFileSync(join(game, "export_presets.cfg"), PRESET);
  const { status, output } = run("godot3-server", game, ["--export-pack", "pack", join(game, "game.pck")]);
  expect(output).not.toMatch(/SCRIPT ERROR|Error importing/);
  expect(status, output).toBe(0);
}

export const runGodot = (game, ...args) =>
  run("godot3", game, ["--video-driver", "GLES3", "--audio-driver", "Dummy", ...args]);

/** Runs a script that extends e2e/godot3/harness.gd, and gives what it reported and the pictures that it took. */
export function runScript(game, script, input = {}) {
  for (const file of [join(import.meta.dirname, "../godot3/harness.gd"), script]) {
    copyFileSync(file, join(game, basename(file)));
  }
  writeFileSync(join(game, "input.json"), JSON.stringify(input));
  const { status, output } = runGodot(game, "-s", basename(script));
  // A shader that does not compile leaves the exit status at 0.
  expect(output).not.toMatch(/SHADER ERROR|SCRIPT ERROR|compilation failed/i);
  expect(status, output).toBe(0);
  return {
    output,
    report: JSON.parse(readFileSync(join(game, "report.json"), "utf8")),
    picture: (name) => PNG.sync.read(readFileSync(join(game, `${name}.png`))),
  };
}
