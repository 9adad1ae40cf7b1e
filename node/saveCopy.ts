import { relative, resolve, sep } from "node:path";
import { MANIFEST_PATH } from "../shared/format/project.ts";
import type { CopyRequest, SavedCopy } from "../shared/ipc/project.ts";
import { isInside } from "./confine.ts";
import { copyProject } from "./copyProject.ts";
import { isProjectFolder } from "./readFolder.ts";
import { saveChanges } from "./saveChanges.ts";

const pathFrom = (folder: string, place: string): string => relative(folder, place).replaceAll(sep, "/");

/** Makes a project in `to` of the files that are given, and of those in `from` that they use. */
export async function saveCopy(from: string, to: string, { files, named }: CopyRequest): Promise<SavedCopy> {
  const places = named.map((path) => ({ path, place: resolve(from, path) }));
  const inside = places.filter(({ place }) => isInside(from, place)).map(({ place }) => pathFrom(from, place));
  const outside = places.filter(({ place }) => !isInside(from, place));
  const leftBehind = (await isProjectFolder(from)) ? await copyProject(from, to, ["models", ...inside]) : inside;
  const manifestLast = files.toSorted((a, b) => Number(a.path === MANIFEST_PATH) - Number(b.path === MANIFEST_PATH));
  await saveChanges(to, manifestLast, new Map());
  return { folder: to, leftBehind, newPaths: outside.map(({ path, place }) => [path, pathFrom(to, place)]) };
}
