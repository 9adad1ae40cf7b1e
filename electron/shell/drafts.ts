import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { app } from "electron";
import { z } from "zod";
import { errorCode } from "../../node/fileError.ts";
import { writeInside } from "../../node/writeFiles.ts";
import { type Draft, draftSchema } from "../../shared/ipc/safety.ts";

const storedSchema = draftSchema.extend({ folder: z.string(), pid: z.int(), time: z.number() });
type Stored = z.infer<typeof storedSchema>;

const draftsFolder = (): string => join(app.getPath("userData"), "drafts");

let queue: Promise<unknown> = Promise.resolve();

/** In order, so that a slow write cannot bring back a draft that was dropped after it. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

export function storeDraft(folder: string, draft: Draft): Promise<void> {
  const stored: Stored = { ...draft, folder, pid: process.pid, time: Date.now() };
  return inTurn(() => writeInside(draftsFolder(), `${draft.id}.json`, JSON.stringify(stored)));
}

export const dropDraft = (id: string): Promise<void> =>
  inTurn(() => rm(join(draftsFolder(), `${id}.json`), { force: true }));

function isAnotherEditor(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== "ESRCH" && errorCode(error) !== "EPERM";
  }
}

/** Unsaved edits that no running editor holds any longer, the newest first. */
export async function abandonedDrafts(): Promise<Stored[]> {
  await queue;
  const names = (await readdir(draftsFolder()).catch(() => [])).filter((name) => name.endsWith(".json"));
  const read = (name: string): Promise<Stored | undefined> =>
    readFile(join(draftsFolder(), name), "utf8")
      .then((text) => storedSchema.parse(JSON.parse(text)))
      .catch(() => undefined);
  const drafts = (await Promise.all(names.map(read))).filter((draft) => draft !== undefined);
  return drafts.filter(({ pid }) => !isAnotherEditor(pid)).sort((a, b) => b.time - a.time);
}
