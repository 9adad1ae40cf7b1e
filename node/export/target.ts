import { access, constants, statfs } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { importSettings } from "../../runtimes/godotFiles.ts";
import type { CellFiles } from "../../shared/export/exportCell.ts";
import { FileError } from "../fileError.ts";
import { findGodotGame, isPluginEnabled } from "../godotGame.ts";
import { writeIfChanged, writeIfMissing } from "../writeChanged.ts";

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
  write(files: CellFiles): Promise<string | undefined>;
  /** Adds what a game needs beside a cell whose two files are already right. */
  complete(id: string): Promise<string | undefined>;
}

export const fileNamesOf = (id: string): [glb: string, json: string] => [`${id}.glb`, `${id}.cell.json`];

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

export async function exportTarget({ folder, out }: Folders): Promise<ExportTarget> {
  if (["cells", "recipes"].some((kind) => resolve(out) === resolve(join(folder, kind)))) {
    throw new FileError(`${out}: cannot be exported to: the project would read the exported files as its own`);
  }
  const game = await findGodotGame(out);
  const settings = game && importSettings(game.version, await isPluginEnabled(game));

  async function put(id: string, contents: Uint8Array[]): Promise<string | undefined> {
    const names = fileNamesOf(id);
    try {
      // The import settings are written first, or an open Godot would import the .glb with its defaults. Existing
      // settings are kept, since they hold the asset's uid.
      if (settings) await writeIfMissing(out, `${names[0]}.import`, settings);
      for (const [index, content] of contents.entries()) await writeIfChanged(out, names[index], content);
      return undefined;
    } catch (error) {
      const bytes = contents.reduce((sum, { length }) => sum + length, 0);
      if (error instanceof FileError && (await canTake(out, bytes))) return error.message;
      throw error;
    }
  }
  return { write: ({ id, glb, json }) => put(id, [glb, json]), complete: (id) => put(id, []) };
}
