// Packages the built editor into dist/. Its arguments go to electron-builder, such as `--linux dir`.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { findElectron } from "./electron/runtime.mjs";
import { exitWith, runToEnd } from "./electron/system.mjs";

const require = createRequire(import.meta.url);
const STAGE = "dist/app";

/** The builder refuses `electron` among the dependencies, where the npm package needs it. All else is bundled. */
function stageApp() {
  const { name, version, description, license, type, main } = require("../package.json");
  rmSync(STAGE, { recursive: true, force: true });
  for (const path of [
    "out/main",
    "out/preload",
    "out/renderer",
    "resources/samples",
    "resources/icons/icon.png",
    "LICENSE",
  ]) {
    cpSync(path, join(STAGE, path), { recursive: true });
  }
  rmSync(join(STAGE, "out/renderer/probe.js"));
  const manifest = { name, version, description, license, type, main, author: "The Spanwright contributors" };
  writeFileSync(join(STAGE, "package.json"), JSON.stringify(manifest, null, 2));
}

/** A Linux build on Linux uses the runtime that the tests use, which need not be one that can be downloaded. */
function runtimeOptions(args) {
  const isForThisLinux = process.platform === "linux" && !args.some((arg) => /^(--win|--mac|-w|-m)/.test(arg));
  if (!isForThisLinux) return [`-c.electronVersion=${require("electron/package.json").version}`];
  const folder = dirname(findElectron());
  const version = readFileSync(join(folder, "version"), "utf8").trim().replace(/^v/, "");
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
}

await exitWith(() => {
  const args = process.argv.slice(2);
  stageApp();
  return runToEnd(process.execPath, [require.resolve("electron-builder/cli.js"), ...runtimeOptions(args), ...args]);
});
