import { readFile, realpath } from "node:fs/promises";
import { dirname, join, parse, posix, relative, sep } from "node:path";
import { picturePath } from "../shared/format/art.ts";
import { modelPath } from "../shared/format/recipe.ts";
import { readArt } from "./artFiles.ts";
import { freeModelPath } from "./modelFiles.ts";
import { writeInside } from "./writeFiles.ts";

/** Files to be written, by their paths in the project. */
export type NewFiles = [path: string, bytes: Uint8Array][];

export async function hasFiles(folder: string, files: NewFiles): Promise<boolean> {
  for (const [path, bytes] of files) {
    if (!(await readFile(join(folder, path)).catch(() => undefined))?.equals(bytes)) return false;
  }
  return true;
}

export async function writeNewFiles(folder: string, files: NewFiles): Promise<void> {
  for (const [path, bytes] of files) await writeInside(folder, path, bytes);
}

/** Reads a model or a picture, and finds it a place in the project. It writes nothing, and copies nothing twice. */
export async function planArtImport(folder: string, file: string): Promise<{ path: string; files: NewFiles }> {
  const { name, files } = await readArt(file);
  const inside = relative(await realpath(folder), await realpath(file)).replaceAll(sep, "/");
  if (modelPath.or(picturePath).safeParse(inside).success) return { path: inside, files: [] };
  const placedAt = (path: string): NewFiles =>
    [...files].map(([side, bytes]) => [side === name ? path : posix.join(dirname(path), side), bytes]);
  const usual = `models/${parse(name).name}/${name}`;
  if (await hasFiles(folder, placedAt(usual))) return { path: usual, files: [] };
  const path = await freeModelPath(folder, name);
  return { path, files: placedAt(path) };
}
