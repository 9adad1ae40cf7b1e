import { mkdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { detectEncoding, encodeText } from "../../shared/format/encoding.ts";
import type { FileChange } from "../../shared/format/writeProject.ts";
import { confine } from "./confine.ts";
import { onFile } from "./fileError.ts";

/** Replaces a file in one step, so that a crash or a reader never meets half of it. */
export function writeInside(folder: string, path: string, content: Uint8Array | string): Promise<void> {
  return onFile(join(folder, path), "written", async () => {
    await mkdir(folder, { recursive: true });
    const real = await confine(folder, path);
    await mkdir(dirname(real), { recursive: true });
    await writeFileAtomic(real, Buffer.from(content));
  });
}

async function applyChange(folder: string, { path, text }: FileChange): Promise<void> {
  const real = await onFile(join(folder, path), "written", () => confine(folder, path));
  if (text === undefined) return onFile(join(folder, path), "removed", () => rm(real, { force: true }));
  const old = await readFile(real).catch(() => undefined);
  return writeInside(folder, path, encodeText(text, old ? detectEncoding(old) : "utf-8"));
}

let queue: Promise<unknown> = Promise.resolve();

/** Saves run one after another, so a later one can never be overtaken. Each file keeps its encoding. */
export function saveChanges(folder: string, changes: readonly FileChange[]): Promise<void> {
  const save = queue.then(async () => {
    for (const change of changes) await applyChange(folder, change);
  });
  queue = save.catch(() => undefined);
  return save;
}
