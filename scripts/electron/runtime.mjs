import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { hasProgram, installPackages, isRoot, refreshPackageLists, SetupError, succeeds } from "./system.mjs";

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
const LIBRARIES = [
  "libgtk-3-0",
  "libnss3",
  "libasound2",
  "libgbm1",
  "libxnvctrl0",
  "libgl1",
  "libgl1-mesa-dri",
  "fonts-dejavu-core",
];

const packageFolder = dirname(createRequire(import.meta.url).resolve("electron/package.json"));
const assembledFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "spanwright", "electron-41.1.0");
const ifThere = (path) => (existsSync(path) ? path : undefined);

function downloaded() {
  const pointer = ifThere(join(packageFolder, "path.txt"));
  return pointer && ifThere(join(packageFolder, "dist", readFileSync(pointer, "utf8")));
}

function download() {
  console.error("Downloading Electron.");
  spawnSync(process.execPath, [join(packageFolder, "install.js")], { stdio: "ignore", timeout: DOWNLOAD_TIMEOUT_MS });
  return downloaded();
}

const assembled = () => ifThere(join(assembledFolder, "electron"));

function assemble() {
  const possible =
    process.platform === "linux" && process.arch === "x64" && hasProgram("apt-get") && hasProgram("micromamba");
  if (possible) {
    console.error("The download failed. Assembling Electron from conda-forge and Debian instead.");
    refreshPackageLists();
    installPackages(LIBRARIES, "Electron");
    succeeds("bash", [fileURLToPath(new URL("assemble-runtime.sh", import.meta.url)), assembledFolder]);
  }
  if (assembled()) return assembled();
  throw new SetupError(
    [
      'Electron could not be downloaded; "npx install-electron" shows why.',
      "Without its download, Spanwright can assemble it on Debian x86-64 if micromamba is installed,",
      "or use the folder that ELECTRON_OVERRIDE_DIST_PATH names.",
    ].join("\n"),
  );
}

function lacksLibraries(executable) {
  return (
    process.platform === "linux" && /not found/.test(spawnSync("ldd", [executable], { encoding: "utf8" }).stdout ?? "")
  );
}

/** The path of an Electron executable: the user's own, Electron's download, or one assembled from packages. */
export function findElectron() {
  const own = process.env.ELECTRON_OVERRIDE_DIST_PATH && createRequire(import.meta.url)("electron");
  const executable = own || (downloaded() ?? assembled() ?? download() ?? assemble());
  if (lacksLibraries(executable)) installPackages(LIBRARIES, "Electron");
  return executable;
}

export function electronFlags() {
  const hasGpu = process.platform !== "linux" || existsSync("/dev/dri") || existsSync("/dev/nvidia0");
  return [
    // Mesa's software renderer is three times as fast as Chromium's own.
    ...(hasGpu && !process.env.SPANWRIGHT_VIRTUAL_DISPLAY ? [] : ["--use-angle=gl", "--ignore-gpu-blocklist"]),
    // Chromium will not start its sandbox as root.
    ...(isRoot ? ["--no-sandbox"] : []),
  ];
}
