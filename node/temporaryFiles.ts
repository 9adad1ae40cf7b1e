import { createHash, randomBytes } from "node:crypto";
import { lstat, readdir, unlink } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { errorCode } from "./fileError.ts";

const TEMPORARY = /^\.spanwright-([0-9a-f]{8})-(\d+)-[0-9a-f]+\.tmp$/;
/** No write takes this long, whichever machine it is on. */
const ABANDONED_AFTER_MS = 24 * 3_600_000;

const THIS_MACHINE = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);

export const isTemporary = (name: string): boolean => TEMPORARY.test(name);

/** The dot hides it from engines. The rest says whose it is, so that it can be cleared once that process has gone. */
export const temporaryBeside = (path: string): string =>
  join(dirname(path), `.spanwright-${THIS_MACHINE}-${process.pid}-${randomBytes(6).toString("hex")}.tmp`);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** One that stays does no harm, and is cleared later. */
export const discardTemporary = (path: string): Promise<void> => unlink(path).catch(() => undefined);

/** Removes the temporary files that a killed process left in a folder. */
export async function clearLeftovers(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const [, machine, pid] = TEMPORARY.exec(name) ?? [];
    if (!machine) continue;
    const info = await lstat(join(folder, name)).catch(() => undefined);
    const isOld = info !== undefined && Date.now() - info.ctimeMs > ABANDONED_AFTER_MS;
    if (isOld || (machine === THIS_MACHINE && !isRunning(Number(pid)))) await discardTemporary(join(folder, name));
  }
}
