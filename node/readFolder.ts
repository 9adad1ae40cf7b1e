import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { decodeText } from "../shared/format/encoding.ts";
import { LIMITS } from "../shared/format/limits.ts";
import { MANIFEST_PATH, WIRING_PATH } from "../shared/format/project.ts";
import type { ProjectFolder } from "../shared/ipc/project.ts";
import { confine } from "./confine.ts";
import { causeOf, errorCode, FileError, onFile } from "./fileError.ts";

/** Well under the least number of open files that a system allows. */
const FILES_AT_ONCE = 32;

/** A file that cannot be looked at is not taken for one that was deleted. Reading it will say what is wrong. */
const exists = (path: string): Promise<boolean> =>
  stat(path).then(Boolean, (error) => !["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? ""));

export const isProjectFolder = (folder: string): Promise<boolean> => exists(join(folder, MANIFEST_PATH));

/** A project may be named by its folder or by its manifest. */
export const projectFolder = (given: string): string => (basename(given) === MANIFEST_PATH ? dirname(given) : given);

/** Leaves out what systems and editors drop beside real files: .DS_Store, ._town.json, town.json~. */
const isProjectJson = (name: string): boolean => /^[^.].*\.json$/i.test(name) && !name.startsWith("~$");

async function readText(folder: string, path: string): Promise<string> {
  const real = await confine(folder, path);
  const info = await stat(real);
  if (!info.isFile()) throw new Error("it is not a plain file");
  if (info.size > LIMITS.fileBytes) throw new Error(`it is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB a file`);
  return decodeText(await readFile(real));
}

/** `given` is the folder, or its spanwright.json. One unreadable file does not stop the rest. */
export async function readFolder(given: string, onProgress?: (share: number) => void): Promise<ProjectFolder> {
  const folder = resolve(projectFolder(given));
  await onFile(given, "opened", () => readdir(folder));
  if (!(await isProjectFolder(folder))) {
    throw new FileError(`${join(given, MANIFEST_PATH)}: it does not exist, so this folder is not a Spanwright project`);
  }

  const read: ProjectFolder = { folder, files: [], unreadable: [] };
  const refuse = (file: string, error: unknown): void => {
    read.unreadable.push({ severity: "error", file, message: `cannot be read: ${causeOf(error)}` });
  };
  const paths = [MANIFEST_PATH];
  if (await exists(join(folder, WIRING_PATH))) paths.push(WIRING_PATH);
  for (const kind of ["recipes", "cells"]) {
    try {
      const names = await readdir(await confine(folder, kind));
      paths.push(...names.filter(isProjectJson).map((name) => `${kind}/${name}`));
    } catch (error) {
      if (errorCode(error) !== "ENOENT") refuse(kind, error);
    }
  }
  for (let start = 0; start < paths.length; start += FILES_AT_ONCE) {
    onProgress?.(start / paths.length);
    const batch = paths.slice(start, start + FILES_AT_ONCE);
    const texts = await Promise.allSettled(batch.map((path) => readText(folder, path)));
    for (const [index, text] of texts.entries()) {
      if (text.status === "fulfilled") read.files.push({ path: batch[index], text: text.value });
      else refuse(batch[index], text.reason);
    }
  }
  return read;
}
