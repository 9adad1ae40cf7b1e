import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { hasProgram, SetupError, succeeds } from "../electron/system.mjs";

/** Holds `godot`, and what a shipped game needs: `release-template` and `loader`. */
export const unpackedFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "spanwright", "godot-4");

const isGodot4 = (program) =>
  hasProgram(program) && /^4\./m.test(spawnSync(program, ["--version"], { encoding: "utf8" }).stdout ?? "");

const unpacked = () => [join(unpackedFolder, "godot")].find(existsSync);

function unpack() {
  if (process.platform === "linux" && process.arch === "x64" && hasProgram("apt-get")) {
    console.error(`Unpacking Debian's Godot 4 into ${unpackedFolder}.`);
    succeeds("bash", [fileURLToPath(new URL("unpack-runtime.sh", import.meta.url)), unpackedFolder]);
  }
  if (unpacked()) return unpacked();
  throw new SetupError(
    [
      "Godot 4 was not found. Put it on the PATH as godot4 or godot, or set GODOT4 to its executable.",
      "Spanwright can get it by itself only on Debian x86-64.",
    ].join("\n"),
  );
}

/** A Godot 4 executable: the user's own, or one unpacked from Debian's packages. */
export const findGodot4 = () => process.env.GODOT4 || ["godot4", "godot"].find(isGodot4) || unpacked() || unpack();
