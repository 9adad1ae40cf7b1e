import { compareText, fileNameKey } from "../util/ids.ts";
import type { FileKey, ProjectFile } from "./project.ts";

export const stemOfPath = (path: string): string => path.slice(path.lastIndexOf("/") + 1, -".json".length);

const idOf = (key: FileKey): string => fileNameKey(key.slice(key.indexOf("/") + 1));

/** Of files that have one id, the one that is named after it. Failing that the shortest name, since copying adds to it. */
export function originalAmong(twins: readonly ProjectFile[], key: FileKey): ProjectFile {
  const rank = ({ path }: ProjectFile): number => (fileNameKey(stemOfPath(path)) === idOf(key) ? 0 : path.length);
  return twins.toSorted((a, b) => rank(a) - rank(b) || compareText(a.path, b.path))[0];
}

/** The unreadable file that this one is a copy of, by its name: "town - Copy", "town copy" or "town (1)". */
export function brokenOriginalOf({ path }: ProjectFile, key: FileKey, broken: readonly string[]): string | undefined {
  const isOriginal = (other: string): boolean =>
    fileNameKey(stemOfPath(other)) === idOf(key) && path.startsWith(`${other.slice(0, -".json".length)} `);
  return broken.find(isOriginal);
}
