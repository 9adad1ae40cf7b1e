import { readdir, readFile, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { MANIFEST_PATH, WIRING_PATH } from "../shared/format/project.ts";
import { confine } from "./confine.ts";
import { FileError, ifMissing, onFile } from "./fileError.ts";
import { isTemporary } from "./temporaryFiles.ts";
import { writeInside } from "./writeFiles.ts";

const PROJECT_ENTRIES = [MANIFEST_PATH, WIRING_PATH, "recipes", "cells", "models"];

interface Found {
  files: Set<string>;
  /** Links that lead out of the project or to nothing. The project cannot read through those. */
  unreachable: string[];
}

/** The buffers and images that a .gltf file names. One that does not parse names none. */
function sideFilesOf(path: string, text: string): string[] {
  try {
    const { buffers = [], images = [] }: Record<string, { uri?: string }[]> = JSON.parse(text);
    const uris = [...buffers, ...images].flatMap(({ uri }) => (uri && !uri.startsWith("data:") ? [uri] : []));
    return uris.map((uri) => posix.join(posix.dirname(path), decodeURIComponent(uri).replaceAll("\\", "/")));
  } catch {
    return [];
  }
}

/** `above` holds the real folders on the way here, since a link may lead back to one. */
async function find(folder: string, path: string, found: Found, above: readonly string[] = []): Promise<void> {
  if (found.files.has(path) || path.startsWith("../")) return;
  const real = await confine(folder, path).catch(() => undefined);
  if (real === undefined) return void found.unreachable.push(path);
  const info = await stat(real).catch(ifMissing);
  if (info?.isDirectory() && !above.includes(real)) {
    const names = (await readdir(real)).filter((name) => !isTemporary(name));
    for (const name of names) await find(folder, `${path}/${name}`, found, [...above, real]);
  } else if (info?.isFile()) {
    found.files.add(path);
    if (!/\.gltf$/i.test(path)) return;
    for (const side of sideFilesOf(path, await readFile(real, "utf8"))) await find(folder, side, found, above);
  }
}

async function copyFile(from: string, to: string, path: string): Promise<void> {
  const bytes = await onFile(join(from, path), "read", () => readFile(join(from, path)));
  const there = await onFile(join(to, path), "written", () => readFile(join(to, path)).catch(ifMissing));
  if (!there) await writeInside(to, path, bytes);
  else if (!there.equals(bytes))
    throw new FileError(`${join(to, path)}: another file is there; choose an empty folder`);
}

/**
 * Copies files and folders of a project, and what a link leads to in place of the link. Gives what it could not reach.
 * It goes file by file, because `fs.cp` cannot read a packaged app's archive. The manifest is last: it marks a project.
 */
export async function copyProject(from: string, to: string, entries = PROJECT_ENTRIES): Promise<string[]> {
  const found: Found = { files: new Set(), unreachable: [] };
  for (const entry of entries) await onFile(join(from, entry), "read", () => find(from, posix.normalize(entry), found));
  const paths = [...found.files].sort((a, b) => Number(a === MANIFEST_PATH) - Number(b === MANIFEST_PATH));
  for (const path of paths) await copyFile(from, to, path);
  return [...new Set(found.unreachable)];
}
