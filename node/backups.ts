import { readdir, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { confine } from "./confine.ts";
import { onFile } from "./fileError.ts";
import { whileHeldUp } from "./whileHeldUp.ts";
import { writeIfMissing } from "./writeChanged.ts";
import { writeInside } from "./writeFiles.ts";

const BACKUPS = ".spanwright/backups";
const KEPT = 5;

let lastTime = 0;

/** A backup's name, which sorts by age, is legal on Windows, and never repeats within a process. */
function timestamp(): string {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return new Date(lastTime).toISOString().replaceAll(":", "-");
}

/** Only those with the same note, so that ordinary saves do not push out the losing side of a clash. */
async function dropOlder(folder: string, copy: string): Promise<void> {
  const versions = await confine(folder, dirname(copy));
  const suffix = basename(copy).slice(basename(copy).indexOf("Z"));
  const alike = (await readdir(versions)).filter((name) => name.endsWith(suffix));
  for (const name of alike.sort().slice(0, -KEPT)) await whileHeldUp(() => rm(join(versions, name), { force: true }));
}

/** Keeps a version of a project's file in a folder named after it, where git does not look. Gives the copy's path. */
export async function keepBackup(
  folder: string,
  path: string,
  content: Uint8Array | string,
  note = "",
): Promise<string> {
  await writeIfMissing(folder, `${BACKUPS}/.gitignore`, "*\n");
  const copy = `${BACKUPS}/${path}/${timestamp()}${note && `.${note}`}.bak`;
  await writeInside(folder, copy, content);
  await onFile(join(folder, dirname(copy)), "tidied", () => dropOlder(folder, copy));
  return copy;
}
