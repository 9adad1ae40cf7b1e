import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import PQueue from "p-queue";
import { decodeText } from "../shared/format/encoding.ts";
import type { FileChange } from "../shared/format/writeProject.ts";
import { keepBackup } from "./backups.ts";
import { confine } from "./confine.ts";
import { errorCode, FileError, onFile } from "./fileError.ts";
import { writeInside } from "./writeFiles.ts";

async function bytesOf(folder: string, path: string): Promise<Uint8Array | undefined> {
  return readFile(await confine(folder, path)).catch((error) =>
    errorCode(error) === "ENOENT" ? undefined : Promise.reject(error),
  );
}

/** For each path, the text that the writer believes is there. A path that is absent is believed not to exist. */
export type Expected = ReadonlyMap<string, string>;

async function save(folder: string, changes: readonly FileChange[], expected?: Expected): Promise<void> {
  // Everything is looked at first, so that a clash stops the save before any of it is written.
  const planned: (FileChange & { old?: Uint8Array })[] = [];
  for (const { path, text } of changes) {
    const old = await onFile(join(folder, path), "written", () => bytesOf(folder, path));
    const found = old && (await onFile(join(folder, path), "written", async () => decodeText(old)));
    if (found === text) continue;
    if (expected && found !== expected.get(path)) {
      throw new FileError(`${join(folder, path)}: it was changed outside this window, and has not been overwritten`);
    }
    planned.push({ path, text, old });
  }
  for (const { path, text, old } of planned) {
    if (old) await keepBackup(folder, path, old);
    if (text !== undefined) await writeInside(folder, path, text);
    else await onFile(join(folder, path), "removed", async () => rm(await confine(folder, path), { force: true }));
  }
}

const saves = new PQueue({ concurrency: 1 });

/** Saves run one after another, so a later one can never be overtaken. Each file is backed up, and written as UTF-8. */
export function saveChanges(folder: string, changes: readonly FileChange[], expected?: Expected): Promise<void> {
  return saves.add(() => save(folder, changes, expected));
}
