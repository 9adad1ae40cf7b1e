import { readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { addonFiles, demoFiles, GODOT_MANIFEST, type GodotVersion } from "../runtimes/godotFiles.ts";
import type { AddonStatus, GodotGame } from "../shared/ipc/export.ts";
import { onFile } from "./fileError.ts";
import { hasPlugin, withPlugin } from "./godotPlugin.ts";
import { writeIfChanged, writeIfMissing } from "./writeChanged.ts";

const textOf = (path: string): Promise<string | undefined> => readFile(path, "utf8").catch(() => undefined);

/** The Godot project that a folder is, or lies in. The folder need not exist yet. */
export async function findGodotGame(start: string): Promise<GodotGame | undefined> {
  const folder = resolve(start);
  const manifest = await textOf(join(folder, GODOT_MANIFEST));
  if (manifest === undefined) return dirname(folder) === folder ? undefined : findGodotGame(dirname(folder));
  // Godot 3 writes 3 or 4 here, and Godot 4 writes 5.
  const format = Number(/^\s*config_version\s*=\s*(\d+)/m.exec(manifest)?.[1] ?? 5);
  return { folder, version: format < 5 ? 3 : 4 };
}

export async function addonStatus({ folder, version }: GodotGame): Promise<AddonStatus> {
  const files = addonFiles(version);
  const found = await Promise.all(files.map(({ path }) => textOf(join(folder, path))));
  if (found.every((text) => text === undefined)) return "missing";
  // Git on Windows changes the line ends.
  return files.every(({ text }, index) => text === found[index]?.replaceAll("\r\n", "\n")) ? "current" : "outdated";
}

/** Installs or updates the addon, and gives the status that it had before. */
export async function installAddon(game: GodotGame): Promise<AddonStatus> {
  const before = await addonStatus(game);
  if (before === "current") return before;
  for (const { path, text } of addonFiles(game.version)) await writeIfChanged(game.folder, path, text);
  return before;
}

export const isPluginEnabled = async ({ folder }: GodotGame): Promise<boolean> =>
  hasPlugin((await textOf(join(folder, GODOT_MANIFEST))) ?? "");

/** Enables the addon's plugin in a Godot 4 project, and says whether it had to. */
export async function enablePlugin(game: GodotGame): Promise<boolean> {
  if (game.version === 3 || (await isPluginEnabled(game))) return false;
  const path = join(game.folder, GODOT_MANIFEST);
  await writeIfChanged(
    game.folder,
    GODOT_MANIFEST,
    withPlugin(await onFile(path, "read", () => readFile(path, "utf8"))),
  );
  return true;
}

/** Never replaces a file, so a demo that has grown into a game is safe. */
export async function writeDemo(folder: string, version: GodotVersion): Promise<void> {
  for (const { path, text } of demoFiles(version)) await writeIfMissing(folder, path, text);
}
