import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { MANIFEST_PATH, WIRING_PATH } from "../../shared/format/project.ts";
import { confine } from "../confine.ts";
import { errorCode, onFile } from "../fileError.ts";
import { writeInside } from "../writeFiles.ts";
import { git } from "./git.ts";

export const ATTRIBUTES_PATH = ".gitattributes";

const ATTRIBUTES = [MANIFEST_PATH, WIRING_PATH, "cells/*.json", "recipes/*.json"].map(
  (pattern) => `/${pattern} merge=spanwright`,
);

/** Git runs a driver with sh, on Windows too, and first replaces what follows a percent sign. */
const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''").replaceAll("%", "%%")}'`;

export interface DriverProgram {
  /** The program and its first arguments, before the three files. */
  words: string[];
  /** Those of them that name a file, which an upgrade may move. */
  files: string[];
}

/** Git takes a program that is missing for a clash, and marks nothing. So it then merges by lines, as it does unasked. */
function driverLine({ words, files }: DriverProgram): string {
  const isThere = files.map((path) => `test -e ${quoted(path)}`).join(" && ");
  const byLines = "git merge-file -L ours -L base -L theirs %A %O %B";
  return `if ${isThere}; then ${words.map(quoted).join(" ")} %O %A %B --name %P; else ${byLines}; fi`;
}

async function addAttributes(folder: string): Promise<boolean> {
  const old = await onFile(join(folder, ATTRIBUTES_PATH), "read", async () =>
    readFile(await confine(folder, ATTRIBUTES_PATH)).catch((error) =>
      errorCode(error) === "ENOENT" ? Buffer.alloc(0) : Promise.reject(error),
    ),
  );
  const text = old.toString();
  const lines = text.split(/\r?\n/);
  const missing = ATTRIBUTES.filter((line) => !lines.includes(line));
  if (missing.length === 0) return false;
  const added = [...(lines.at(-1) ? [""] : []), ...missing, ""].join(text.includes("\r\n") ? "\r\n" : "\n");
  await writeInside(folder, ATTRIBUTES_PATH, Buffer.concat([old, Buffer.from(added)]));
  return true;
}

/** Makes this clone merge a project's files with the driver. Says whether there is now a .gitattributes to commit. */
export async function setUpMerging(folder: string, program: DriverProgram): Promise<boolean> {
  await onFile(folder, "set up for merging", async () => {
    await git(folder, "rev-parse", "--show-toplevel");
    const settings = { name: "Spanwright, by id and by key", driver: driverLine(program) };
    for (const [key, value] of Object.entries(settings))
      await git(folder, "config", "--local", "--replace-all", `merge.spanwright.${key}`, value);
  });
  return addAttributes(folder);
}
