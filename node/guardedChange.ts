import { link, readFile, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { keepBackup } from "./backups.ts";
import { confine } from "./confine.ts";
import { errorCode, FileError, ifMissing, onFile } from "./fileError.ts";
import { discardTemporary, temporaryBeside } from "./temporaryFiles.ts";
import { whileHeldUp } from "./whileHeldUp.ts";
import { type Batch, flushFolder } from "./writeFiles.ts";

/** A file of a project, and what it held when it was last looked at. Without `old`, it did not exist. */
export interface KnownFile {
  folder: string;
  path: string;
  old?: Buffer;
}

export const changedOutside = ({ folder, path }: KnownFile): FileError =>
  new FileError(`${join(folder, path)}: it was changed outside this window, and has not been overwritten`);

async function checkUnchanged(file: KnownFile, real: string): Promise<void> {
  const now = await readFile(real).catch(ifMissing);
  if (now && file.old ? !now.equals(file.old) : now !== file.old) throw changedOutside(file);
}

/** `displaced` is what stood at `real` until a moment ago. If someone changed it at the last instant, it goes back. */
function restoreIfChanged(file: KnownFile, displaced: string, real: string): Promise<void> {
  return onFile(join(file.folder, file.path), "checked", async () => {
    const bytes = await readFile(displaced);
    if (file.old?.equals(bytes)) return;
    await keepBackup(file.folder, file.path, bytes, "clash").finally(() => whileHeldUp(() => rename(displaced, real)));
    throw changedOutside(file);
  });
}

async function create(file: KnownFile, temporary: string, real: string): Promise<void> {
  try {
    // Unlike a rename, this never replaces anything.
    await link(temporary, real);
  } catch (error) {
    if (errorCode(error) === "EEXIST") throw changedOutside(file);
    // FAT and some network drives have no hard links.
    await checkUnchanged(file, real);
    await rename(temporary, real);
  }
}

/** No system renames only if a file is unchanged. So the old file gets a second name, and is looked at afterwards. */
async function replace(file: KnownFile, temporary: string, real: string): Promise<void> {
  const displaced = temporaryBeside(real);
  const isLinked = await link(real, displaced).then(
    () => true,
    () => false,
  );
  try {
    await checkUnchanged(file, real);
    await rename(temporary, real);
    if (isLinked) await restoreIfChanged(file, displaced, real);
  } finally {
    await discardTemporary(displaced);
  }
}

/** Writes a file, unless it has changed since it was looked at. */
export const writeUnlessChanged = (batch: Batch, file: KnownFile, bytes: Uint8Array): Promise<void> =>
  batch.write(file.path, bytes, (temporary, real) => (file.old ? replace : create)(file, temporary, real));

export function removeUnlessChanged(file: KnownFile): Promise<void> {
  return onFile(join(file.folder, file.path), "removed", async () => {
    const real = await confine(file.folder, file.path);
    const displaced = temporaryBeside(real);
    await whileHeldUp(() => rename(real, displaced));
    await restoreIfChanged(file, displaced, real).finally(() => discardTemporary(displaced));
    await flushFolder(dirname(real));
  });
}
