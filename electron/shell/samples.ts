import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { app } from "electron";
import { copyProject } from "../../node/copyProject.ts";
import { FileError } from "../../node/fileError.ts";
import { isProjectFolder, readFolder } from "../../node/readFolder.ts";
import { MANIFEST_PATH, manifestSchema } from "../../shared/format/project.ts";
import { readFile } from "../../shared/format/readFile.ts";
import type { ProjectFolder, Sample } from "../../shared/ipc/project.ts";

export const FIRST_SAMPLE = "old-town";

const samplesFolder = (): string => join(import.meta.dirname, "../../resources/samples");

export function nameOf({ files }: ProjectFolder): string {
  const manifest = files.find(({ path }) => path === MANIFEST_PATH);
  return (manifest && readFile(manifest, manifestSchema).value?.name) || "Untitled";
}

export async function listSamples(): Promise<Sample[]> {
  const entries = await readdir(samplesFolder(), { withFileTypes: true });
  const ids = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  return Promise.all(ids.map(async (id) => ({ id, name: nameOf(await readFolder(join(samplesFolder(), id))) })));
}

/** The user's own copy of a sample. It is made once, so work that was saved in it is still there next time. */
export async function copyOfSample(id: string): Promise<string> {
  if (!(await readdir(samplesFolder())).includes(id)) throw new FileError(`There is no sample "${id}".`);
  const copy = join(app.getPath("userData"), "samples", id);
  if (!(await isProjectFolder(copy))) await copyProject(join(samplesFolder(), id), copy);
  return copy;
}
