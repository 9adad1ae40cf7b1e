// Drives Godot 4. Those tests that draw need the display that "npm run test:e2e" provides.
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { PNG } from "pngjs";
import { SetupError } from "../../scripts/electron/system.mjs";
import { findGodot4 } from "../../scripts/godot/runtime.mjs";
import { expect, readJson, spanwright, test, writeProject } from "./editor.ts";

export const RENDERERS = ["forward_plus", "mobile", "gl_compatibility"];
/** Godot exits with 0 after any of these. */
export const COMPLAINTS = /^\s*(SCRIPT |SHADER |USER )?ERROR|^\s*WARNING.*\n.*\.gd|compilation failed/im;

/** Gets Godot 4 for a file's tests. Where it cannot, they skip, except in CI. */
export function needGodot() {
  test.describe.configure({ timeout: 600_000 });
  test.beforeAll(() => {
    test.setTimeout(1_200_000);
    try {
      findGodot4();
    } catch (error) {
      if (process.env.CI || !(error instanceof SetupError)) throw error;
      console.warn(`Skipping. ${error.message}`);
      test.skip(true, error.message);
    }
  });
}

/** Godot's settings stay out of the user's home. Its shader caches are kept there from test to test. */
const HOME = join(tmpdir(), `spanwright-godot-${process.getuid?.() ?? 0}`);

export function runProgram(program, args, { env = {}, seconds = 240 } = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    env: { ...process.env, XDG_CONFIG_HOME: HOME, XDG_DATA_HOME: HOME, XDG_CACHE_HOME: HOME, NO_COLOR: "1", ...env },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: 2 ** 26,
    // An error in a script can leave Godot running for ever.
    timeout: seconds * 1000,
    killSignal: "SIGKILL",
  });
  return { status, output: stdout + stderr };
}

export const runGodot = (game, ...args) => runProgram(findGodot4(), ["--path", game, ...args]);

export function expectClean({ status, output }, expected = /$^/) {
  const isProgress = (line) => /^\[ *(\d+%|DONE)/.test(stripVTControlCharacters(line));
  const said = output
    .split("\n")
    .filter((line) => !isProgress(line) && !expected.test(line))
    .join("\n");
  expect(COMPLAINTS.test(said), said.slice(0, 6000)).toBe(false);
  expect(status, said.slice(-3000)).toBe(0);
}

export const importGame = (game) => expectClean(runGodot(game, "--headless", "--import"));

/** Exports a project, or a project's folder, into a new demo in `folder`/game, and imports it. */
export function gameOf(folder, project, ...flags) {
  const game = join(folder, "game");
  const source = typeof project === "string" ? project : writeProject(join(folder, "project"), project);
  spanwright("export", source, "--out", game, "--demo", "4", ...flags);
  importGame(game);
  return game;
}

export const scriptOf = (name) => join(import.meta.dirname, "../godot4", `${name}.gd`);

/**
 * Runs a script that extends e2e/godot4/harness.gd, and gives what it reported and the pictures that it took.
 * Without a `renderer` it runs headless, at 60 frames for each second of play and as fast as it can.
 * `settings` is the text of an override.cfg, and `expected` matches the errors that the script provokes.
 */
export function runScript(game, script, input = {}, { renderer = "", settings = "", expected = /$^/, fps = 60 } = {}) {
  for (const file of [scriptOf("harness"), script]) copyFileSync(file, join(game, basename(file)));
  writeFileSync(join(game, "input.json"), JSON.stringify(input));
  writeFileSync(join(game, "override.cfg"), settings);
  rmSync(join(game, "report.json"), { force: true });
  const display = renderer
    ? ["--rendering-method", renderer, "--audio-driver", "Dummy", "--resolution", "64x64", "--disable-render-loop"]
    : ["--headless"];
  // The harness quits by itself, unless a script has failed.
  const run = runGodot(game, ...display, "--fixed-fps", `${fps}`, "--quit-after", "20000", "-s", basename(script));
  expectClean(run, expected);
  return {
    output: run.output,
    report: readJson(game, "report.json"),
    picture: (name) => PNG.sync.read(readFileSync(join(game, `${name}.png`))),
  };
}
