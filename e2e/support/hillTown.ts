import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { readJson } from "./editor.ts";
import { blenderEnvironment } from "./programs.ts";

/** Has Blender export the scene of hillTown.py to `file`. Gives the eight corners of each house, by name. */
export function exportHillTown(file, ...changes) {
  const script = join(import.meta.dirname, "hillTown.py");
  const flags = ["-b", "--factory-startup", "-noaudio", "--python-exit-code", "1"];
  const env = blenderEnvironment();
  execFileSync("blender", [...flags, "-P", script, "--", file, ...changes], { stdio: "pipe", env });
  return readJson(`${file}.json`);
}
