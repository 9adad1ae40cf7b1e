import { access, constants, statfs } from "node:fs/promises";
import { resolve, sep } from "node:path";
import { importSettings } from "../../runtimes/godotFiles.ts";
import type { CellFiles } from "../../shared/export/exportCell.ts";
import { fileNameKey } from "../../shared/util/ids.ts";
import { followLinks } from "../confine.ts";
import { FileError } from "../fileError.ts";
import { findGodotGame, isPluginEnabled } from "../godotGame.ts";
import { clearLeftovers } from "../temporaryFiles.ts";
import { writeIfChanged, writeIfMissing } from "../writeChanged.ts";
import { whyNotReplace } from "./foreignModel.ts";

export interface Folders {
  /** The project's. */
  folder: string;
  out: string;
}

/**
 * Each method returns a message if one of the cell's files cannot be written. It throws if the cause would stop every
 * cell.
 */
export interface ExportTarget {
  /** `scene` is the file that the cell was imported from, by its path from the project. */
  write(files: CellFiles, scene?: string): Promise<string | undefined>;
  /** Adds what a game needs beside a cell whose files, by these names, are already right. */
  complete(names: readonly string[]): Promise<string | undefined>;
}

/** Some file systems refuse to write a little before they are full. */
const SPARE_BYTES = 2 ** 20;

async function canTake(out: string, bytes: number): Promise<boolean> {
  try {
    // The trailing separator makes this fail if the path is a file and not a folder.
    await access(out + sep, constants.W_OK);
    const { bavail, bsize } = await statfs(out);
    return bavail * bsize > bytes + SPARE_BYTES;
  } catch {
    return false;
  }
}

/** By where links really lead, and in either case of letters. A path that cannot be followed cannot be written to either. */
async function isReadByProject({ folder, out }: Folders): Promise<boolean> {
  const keyOf = async (path: string): Promise<string> => fileNameKey(await followLinks(path).catch(() => path));
  const own = await Promise.all(["cells", "recipes"].map((kind) => keyOf(resolve(folder, kind))));
  return own.includes(await keyOf(resolve(out)));
}

export async function exportTarget({ folder, out }: Folders): Promise<ExportTarget> {
  if (await isReadByProject({ folder, out })) {
    throw new FileError(`${out}: cannot be exported to: the project would read the exported files as its own`);
  }
  await clearLeftovers(out);
  const game = await findGodotGame(out);
  const settings = game && importSettings(game.version, await isPluginEnabled(game));

  /** Cells share the kits of their styles, and each is written once. */
  const written = new Map<string, Promise<unknown>>();

  async function put(names: readonly string[], contents: CellFiles["contents"]): Promise<string | undefined> {
    try {
      // The import settings are written first, or an open Godot would import the .glb with its defaults. Existing
      // settings are kept, since they hold the asset's uid.
      const model = names.find((name) => name.endsWith(".glb"));
      if (settings && model) await writeIfMissing(out, `${model}.import`, settings);
      for (const [name, content] of contents) {
        if (!written.has(name)) written.set(name, writeIfChanged(out, name, content));
        await written.get(name);
      }
      return undefined;
    } catch (error) {
      const bytes = [...contents.values()].reduce((sum, { length }) => sum + length, 0);
      if (error instanceof FileError && (await canTake(out, bytes))) return error.message;
      throw error;
    }
  }

  async function write({ id, contents }: CellFiles, scene?: string): Promise<string | undefined> {
    const refusal = contents.has(`${id}.glb`) && (await whyNotReplace(out, id, scene && resolve(folder, scene)));
    return refusal || put([...contents.keys()], contents);
  }
  return { write, complete: (names) => put(names, new Map()) };
}
