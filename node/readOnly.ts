import { chmod, stat } from "node:fs/promises";
import { join } from "node:path";
import { confine } from "./confine.ts";
import { ifMissing, onFile } from "./fileError.ts";
import { isReadOnly } from "./writeFiles.ts";

const OWNER_MAY_WRITE = 0o200;

/** Those of a project's files that are marked read-only, as Perforce marks what is not checked out. */
export async function readOnlyAmong(folder: string, paths: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const path of paths) {
    const look = async (): Promise<boolean> => isReadOnly(await stat(await confine(folder, path)).catch(ifMissing));
    if (await onFile(join(folder, path), "written", look)) found.push(path);
  }
  return found;
}

/** It stays writable, which is what keeps Perforce from syncing over the edits. */
export const makeWritable = (folder: string, path: string): Promise<void> =>
  onFile(join(folder, path), "made writable", async () => {
    const real = await confine(folder, path);
    await chmod(real, (await stat(real)).mode | OWNER_MAY_WRITE);
  });
