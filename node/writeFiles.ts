import type { Stats } from "node:fs";
import { mkdir, open, rename, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { confine } from "./confine.ts";
import { errorCode, ifMissing, onFile } from "./fileError.ts";
import { clearLeftovers, discardTemporary, temporaryBeside } from "./temporaryFiles.ts";
import { whileHeldUp } from "./whileHeldUp.ts";

/** Puts a finished temporary file in a file's place. It is called again if another program holds that up. */
export type Placing = (temporary: string, real: string) => Promise<void>;

/** By its mode and not by trying, since a rename ignores the mode, and so does root. */
export const isReadOnly = (info?: Stats): boolean => info?.isFile() === true && (info.mode & 0o222) === 0;

export const READ_ONLY = "it is read-only; check it out, or make it writable";

/** What a system says that cannot flush a folder at all, as Windows and some network drives cannot. */
const CANNOT_FLUSH_FOLDERS = ["EISDIR", "EPERM", "EACCES", "EINVAL", "ENOTSUP", "ENOSYS", "EBADF"];

/** Until this is done, a power cut can undo a rename in the folder. */
export async function flushFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, "r");
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    if (!CANNOT_FLUSH_FOLDERS.includes(errorCode(error) ?? "")) throw error;
  }
}

async function makeFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true });
  for (let made = folder; first && made.length >= first.length && made !== dirname(made); made = dirname(made)) {
    await flushFolder(dirname(made));
  }
}

async function fill(path: string, bytes: Uint8Array, like?: Stats): Promise<void> {
  const handle = await open(path, "wx", like?.mode);
  try {
    // A nearly full disk takes a part and reports no error. Only the next write says why.
    for (let done = 0; done < bytes.length; ) {
      const { bytesWritten } = await handle.write(bytes, done, bytes.length - done, done);
      if (bytesWritten === 0) throw new Error("the disk took only a part of it");
      done += bytesWritten;
    }
    if (like) {
      // Not every disk has owners and modes, and only root may give a file away.
      await handle.chown(like.uid, like.gid).catch(() => undefined);
      await handle.chmod(like.mode).catch(() => undefined);
    }
    await handle.sync();
  } finally {
    await handle.close();
  }
}

const cleared = new Set<string>();

async function write(folder: string, path: string, bytes: Uint8Array, place: Placing): Promise<void> {
  await makeFolder(resolve(folder));
  const real = await confine(folder, path);
  const home = dirname(real);
  await makeFolder(home);
  if (!cleared.has(home)) {
    cleared.add(home);
    await clearLeftovers(home);
  }
  const old = await stat(real).catch(ifMissing);
  if (isReadOnly(old)) throw new Error(READ_ONLY);
  const temporary = temporaryBeside(real);
  try {
    await fill(temporary, bytes, old?.isFile() ? old : undefined);
    await whileHeldUp(() => place(temporary, real));
  } finally {
    await discardTemporary(temporary);
  }
  await flushFolder(home);
}

/** The latest write of each file that is being written. */
const latest = new Map<string, Promise<void>>();

/**
 * Every write of the program comes here. When it returns the file is whole and on the disk; when it fails, with a
 * FileError, the file is still whole. Writes of one file land in the order of the calls.
 */
export function writeInside(
  folder: string,
  path: string,
  content: Uint8Array | string,
  place: Placing = rename,
): Promise<void> {
  const key = resolve(folder, path);
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  const run = (): Promise<void> => onFile(join(folder, path), "written", () => write(folder, path, bytes, place));
  const done: Promise<void> = (latest.get(key)?.then(run, run) ?? run()).finally(() => {
    if (latest.get(key) === done) latest.delete(key);
  });
  latest.set(key, done);
  return done;
}
