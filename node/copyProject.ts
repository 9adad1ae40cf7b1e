import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { MANIFEST_PATH, WIRING_PATH } from "../shared/format/project.ts";
import { onFile } from "./fileError.ts";
import { writeInside } from "./writeFiles.ts";

const PROJECT_ENTRIES = [MANIFEST_PATH, WIRING_PATH, "recipes", "cells", "models"];

async function filesUnder(folder: string, path: string, wanted: readonly string[]): Promise<string[]> {
  const entries = await readdir(join(folder, path), { withFileTypes: true });
  const nested = entries
    .filter(({ name }) => path !== "" || wanted.includes(name))
    .map((entry) => {
      const child = path ? `${path}/${entry.name}` : entry.name;
      return entry.isDirectory() ? filesUnder(folder, child, wanted) : entry.isFile() ? [child] : [];
    });
  return (await Promise.all(nested)).flat();
}

/** File by file, because `fs.cp` cannot read a packaged app's archive. The manifest goes last: it marks a project. */
export async function copyProject(from: string, to: string, entries = PROJECT_ENTRIES): Promise<void> {
  const paths = await onFile(from, "read", () => filesUnder(from, "", entries));
  for (const path of paths.toSorted((a, b) => Number(a === MANIFEST_PATH) - Number(b === MANIFEST_PATH))) {
    await writeInside(to, path, await onFile(join(from, path), "read", () => readFile(join(from, path))));
  }
}
