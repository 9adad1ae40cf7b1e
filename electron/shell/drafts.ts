import { readdir, readFile, realpath, rm } from "node:fs/promises";
import { uptime } from "node:os";
import { join } from "node:path";
import { app } from "electron";
import PQueue from "p-queue";
import { z } from "zod";
import { ifMissing, onFile } from "../../node/fileError.ts";
import { isProjectFolder, readFolder } from "../../node/readFolder.ts";
import { whileHeldUp } from "../../node/whileHeldUp.ts";
import { writeInside } from "../../node/writeFiles.ts";
import { textsOnDisk } from "../../shared/format/project.ts";
import type { ProjectFolder } from "../../shared/ipc/project.ts";
import { type Draft, draftSchema, type FoundDraft } from "../../shared/ipc/safety.ts";
import { nameOf } from "./samples.ts";

const storedSchema = draftSchema.extend({ folder: z.string(), pid: z.int(), time: z.number() });
type Stored = z.infer<typeof storedSchema>;

const draftsFolder = (): string => join(app.getPath("userData"), "drafts");

/** Drafts change in order, so that a slow write cannot bring back one that was dropped after it. */
const changes = new PQueue({ concurrency: 1 });

const write = (stored: Stored): Promise<void> =>
  writeInside(draftsFolder(), `${stored.id}.json`, JSON.stringify(stored));

/** Undefined if it is gone or damaged. */
async function read(name: string): Promise<Stored | undefined> {
  const path = join(draftsFolder(), name);
  const text = await onFile(path, "read", () => readFile(path, "utf8").catch(ifMissing));
  try {
    return storedSchema.parse(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

export function storeDraft(folder: string, draft: Draft): Promise<void> {
  const stored: Stored = { ...draft, folder, pid: process.pid, time: Date.now() };
  return changes.add(() => write(stored));
}

/** Drops a draft, but for its changes to the files in `except`. */
export function dropDraft(id: string, except: readonly string[] = []): Promise<void> {
  return changes.add(async () => {
    const stored = except.length > 0 ? await read(`${id}.json`) : undefined;
    if (stored) return write({ ...stored, changes: stored.changes.filter(({ path }) => except.includes(path)) });
    const path = join(draftsFolder(), `${id}.json`);
    await onFile(path, "removed", () => whileHeldUp(() => rm(path, { force: true })));
  });
}

/** A process's number has been given out again if the machine has restarted since, or if it is now another user's. */
function isHeldByAnotherEditor({ pid, time }: Stored): boolean {
  if (time < Date.now() - 1000 * uptime()) return false;
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Unsaved edits that no running editor holds any longer, the newest first. */
export async function abandonedDrafts(): Promise<Stored[]> {
  await changes.onIdle();
  const all = await onFile(draftsFolder(), "read", () => readdir(draftsFolder()).catch(ifMissing));
  const names = all?.filter((name) => name.endsWith(".json")) ?? [];
  const drafts = (await Promise.all(names.map(read))).filter((draft) => draft !== undefined);
  return drafts.filter((draft) => !isHeldByAnotherEditor(draft)).sort((a, b) => b.time - a.time);
}

/** A project has no id, so it is known by a file that the edits began from, or else by its name and its files' names. */
function seemsToBeOf(draft: Stored, project: ProjectFolder): boolean {
  const texts = textsOnDisk(project.files);
  const edited = draft.changes.filter(({ expected }) => expected !== undefined);
  if (edited.some(({ path, expected }) => texts.get(path) === expected)) return true;
  return draft.name === nameOf(project) && edited.every(({ path }) => texts.has(path));
}

const realOrGiven = (folder: string): Promise<string> => realpath(folder).catch(() => folder);

/** The newest abandoned draft of a project, by whichever path it was opened, or from before its folder was moved. */
export async function draftOf(folder: string): Promise<FoundDraft | undefined> {
  const [drafts, real] = [await abandonedDrafts(), await realOrGiven(folder)];
  for (const draft of drafts) if ((await realOrGiven(draft.folder)) === real) return draft;
  let project: ProjectFolder | undefined;
  for (const draft of drafts) {
    if (await isProjectFolder(draft.folder)) continue;
    project ??= await readFolder(folder);
    if (seemsToBeOf(draft, project)) return { ...draft, movedFrom: draft.folder };
  }
  return undefined;
}
