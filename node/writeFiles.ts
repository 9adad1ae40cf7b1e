import type { Stats } from "node:fs";
import { mkdir, open, rename } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { placesIn } from "./confine.ts";
import { errorCode, onFile } from "./fileError.ts";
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

/** The latest write of each file that is being written. */
const latest = new Map<string, Promise<void>>();

/** Writes into one folder that belong together. Each subfolder is made once, and flushed once for all of its files. */
export class Batch {
  readonly folder: string;
  private readonly placeOf: ReturnType<typeof placesIn>;
  private readonly made = new Map<string, Promise<void>>();
  /** The path of the last file that was put in each real folder. */
  private readonly unflushed = new Map<string, string>();

  constructor(folder: string) {
    this.folder = folder;
    this.placeOf = placesIn(folder);
  }

  private make(folder: string): Promise<void> {
    const made = this.made.get(folder) ?? makeFolder(folder);
    this.made.set(folder, made);
    return made;
  }

  private async put(path: string, bytes: Uint8Array, place: Placing): Promise<void> {
    await this.make(resolve(this.folder));
    const { real, info: old } = await this.placeOf(path);
    const home = dirname(real);
    await this.make(home);
    if (!cleared.has(home)) {
      cleared.add(home);
      await clearLeftovers(home);
    }
    if (isReadOnly(old)) throw new Error(READ_ONLY);
    const temporary = temporaryBeside(real);
    let isGone = false;
    try {
      await fill(temporary, bytes, old?.isFile() ? old : undefined);
      await whileHeldUp(() => place(temporary, real));
      isGone = place === rename;
    } finally {
      if (!isGone) await discardTemporary(temporary);
    }
    this.unflushed.set(home, path);
  }

  /**
   * Every write of the program comes here. When it returns the file is whole; when it fails, with a FileError, the file
   * is still whole. Writes of one file land in the order of the calls.
   */
  write(path: string, content: Uint8Array | string, place: Placing = rename): Promise<void> {
    const key = resolve(this.folder, path);
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    const run = (): Promise<void> => onFile(join(this.folder, path), "written", () => this.put(path, bytes, place));
    const done: Promise<void> = (latest.get(key)?.then(run, run) ?? run()).finally(() => {
      if (latest.get(key) === done) latest.delete(key);
    });
    latest.set(key, done);
    return done;
  }

  /** After this, a power cut cannot undo what has been written. */
  async flush(): Promise<void> {
    for (const [home, path] of this.unflushed) {
      this.unflushed.delete(home);
      await onFile(join(this.folder, path), "written", () => flushFolder(home));
    }
  }
}

/** When it returns, all that `work` wrote is on the disk. If `work` fails, that is the failure which is told. */
export async function inBatch(folder: string, work: (batch: Batch) => Promise<unknown>): Promise<void> {
  const batch = new Batch(folder);
  await work(batch).catch(async (error) => {
    await batch.flush().catch(() => undefined);
    throw error;
  });
  await batch.flush();
}

/** One file by itself. When it returns the file is whole and on the disk. */
export const writeInside = (folder: string, path: string, content: Uint8Array | string): Promise<void> =>
  inBatch(folder, (batch) => batch.write(path, content));
