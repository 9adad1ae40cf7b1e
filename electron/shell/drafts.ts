import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { app } from "electron";
import PQueue from "p-queue";
import { z } from "zod";
import { errorCode } from "../../node/fileError.ts";
import { writeInside } from "../../node/writeFiles.ts";
import { type Draft, draftSchema } from "../../shared/ipc/safety.ts";

const storedSchema = draftSchema.extend({ folder: z.string(), pid: z.int(), time: z.number() });
type Stored = z.infer<typeof storedSchema>;

const draftsFolder = (): string => join(app.getPath("userData"), "drafts");

/** Drafts change in order, so that a slow write cannot bring back one that was dropped after it. */
const changes = new PQueue({ concurrency: 1 });

export function storeDraft(folder: string, draft: Draft): Promise<void> {
  const stored: Stored = { ...draft, folder, pid: process.pid, time: Date.now() };
  return changes.add(() => writeInside(draftsFolder(), `${draft.id}.json`, JSON.stringify(stored)));
}

export const dropDraft = (id: string): Promise<void> =>
  changes.add(() => rm(join(draftsFolder(), `${id}.json`), { force: true }));

function isAnotherEditor(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== "ESRCH" && errorCode(error) !== "EPERM";
  }
}

/** Unsaved edits that no running editor holds any longer, the newest first. */
export async function abandonedDrafts(): Promise<Stored[]> {
  await changes.onIdle();
  const names = (await readdir(draftsFolder()).catch(() => [])).filter((name) => name.endsWith(".json"));
  const read = (name: string): Promise<Stored | undefined> =>
    readFile(join(draftsFolder(), name), "utf8")
      .then((text) => storedSchema.parse(JSON.parse(text)))
      .catch(() => undefined);
  const drafts = (await Promise.all(names.map(read))).filter((draft) => draft !== undefined);
  return drafts.filter(({ pid }) => !isAnotherEditor(pid)).sort((a, b) => b.time - a.time);
}
