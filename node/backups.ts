import { readdir, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { confine } from "./confine.ts";
import { writeInside } from "./writeFiles.ts";

const BACKUPS = ".spanwright/backups";
const KEPT = 5;

let lastTime = 0;

/** A backup's name, which sorts by age, is legal on Windows, and never repeats within a process. */
function timestamp(): string {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return new Date(lastTime).toISOString().replaceAll(":", "-");
}

/** Keeps a version of a project's file in a folder named after it, where git does not look. Gives the copy's path. */
export async function keepBackup(
  folder: string,
  path: string,
  content: Uint8Array | string,
  note = "",
): Promise<string> {
  const ignore = `${BACKUPS}/.gitignore`;
  if (!(await stat(join(folder, ignore)).catch(() => undefined))) await writeInside(folder, ignore, "*\n");
  const copy = `${BACKUPS}/${path}/${timestamp()}${note && `.${note}`}.bak`;
  await writeInside(folder, copy, content);

  // The losing side of a clash has a note, and ordinary saves do not push it out.
  const versions = await confine(folder, dirname(copy));
  const suffix = basename(copy).slice(basename(copy).indexOf("Z"));
  const older = (await readdir(versions))
    .filter((name) => name.endsWith(suffix))
    .sort()
    .slice(0, -KEPT);
  for (const name of older) await rm(join(versions, name), { force: true });
  return copy;
}
