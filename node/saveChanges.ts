import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import PQueue from "p-queue";
import { decodeText } from "../shared/format/encoding.ts";
import { LIMITS } from "../shared/format/limits.ts";
import type { FileChange } from "../shared/format/writeProject.ts";
import { keepBackup } from "./backups.ts";
import { type Place, placesIn } from "./confine.ts";
import { FileError, ifMissing, onFile } from "./fileError.ts";
import { changedOutside, type KnownFile, removeUnlessChanged, writeUnlessChanged } from "./guardedChange.ts";
import { readOnlyAmong } from "./readOnly.ts";
import { inBatch, READ_ONLY } from "./writeFiles.ts";

/** For each path, the text that the writer believes is there. A path that is absent is believed not to exist. */
export type Expected = ReadonlyMap<string, string>;

/** Without `bytes`, the file is to be removed. */
type Planned = KnownFile & { bytes?: Uint8Array };

const megabytes = (bytes: number): number => Math.ceil((10 * bytes) / 2 ** 20) / 10;

/** Undefined if the file is right already. */
async function plan(
  folder: string,
  { path, text }: FileChange,
  { real, info }: Place,
  expected?: Expected,
): Promise<Planned | undefined> {
  const old = info && (await readFile(real).catch(ifMissing));
  const found = old && decodeText(old);
  if (found === text) return undefined;
  if (expected && found !== expected.get(path)) throw changedOutside({ folder, path });
  const bytes = text === undefined ? undefined : Buffer.from(text);
  if (bytes && bytes.length > LIMITS.fileBytes) {
    const limit = `a file of over ${megabytes(LIMITS.fileBytes)} MB could not be opened again`;
    throw new Error(`it would be ${megabytes(bytes.length)} MB, and ${limit}; move a part of it to another cell`);
  }
  return { folder, path, old, bytes };
}

async function save(folder: string, changes: readonly FileChange[], expected?: Expected): Promise<void> {
  // Everything is looked at first, so that a refusal stops the save before any of it is written.
  const planned: Planned[] = [];
  const placeOf = placesIn(folder);
  for (const change of changes) {
    const file = await onFile(join(folder, change.path), "written", async () =>
      plan(folder, change, await placeOf(change.path), expected),
    );
    if (file) planned.push(file);
  }
  const [readOnly] = await readOnlyAmong(
    folder,
    planned.flatMap(({ path, old }) => (old ? [path] : [])),
  );
  if (readOnly) throw new FileError(`${join(folder, readOnly)}: cannot be written: ${READ_ONLY}`);

  await inBatch(folder, async (batch) => {
    for (const [index, file] of planned.entries()) {
      // A power cut must not keep a cell, or a removal, and undo the recipes that were written before it.
      if (!file.bytes || dirname(file.path) !== dirname(planned[index - 1]?.path ?? "")) await batch.flush();
      if (file.old) await keepBackup(folder, file.path, file.old);
      await (file.bytes ? writeUnlessChanged(batch, file, file.bytes) : removeUnlessChanged(file));
    }
  });
}

const saves = new PQueue({ concurrency: 1 });

/** Saves run one after another, so a later one can never be overtaken. Each file is backed up, and written as UTF-8. */
export function saveChanges(folder: string, changes: readonly FileChange[], expected?: Expected): Promise<void> {
  return saves.add(() => save(folder, changes, expected));
}
