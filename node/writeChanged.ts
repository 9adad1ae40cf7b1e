import { lstat, readFile } from "node:fs/promises";
import { join } from "node:path";
import { ifMissing, onFile } from "./fileError.ts";
import { writeInside } from "./writeFiles.ts";

/** Whether a file holds just these bytes. */
export async function holds(folder: string, path: string, bytes: Uint8Array): Promise<boolean> {
  const info = await lstat(join(folder, path)).catch(() => undefined);
  const mayMatch = info?.isFile() && info.size === bytes.length;
  const old = mayMatch ? await readFile(join(folder, path)).catch(() => undefined) : undefined;
  return old?.equals(bytes) === true;
}

/** Leaves a file that is already right untouched, so that a game's editor does not import it again. */
export async function writeIfChanged(folder: string, path: string, content: Uint8Array | string): Promise<void> {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  if (!(await holds(folder, path, bytes))) await writeInside(folder, path, bytes);
}

export async function writeIfMissing(folder: string, path: string, text: string): Promise<void> {
  const found = await onFile(join(folder, path), "written", () => lstat(join(folder, path)).catch(ifMissing));
  if (!found) await writeInside(folder, path, text);
}
