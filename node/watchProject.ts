import { realpathSync } from "node:fs";
import { relative } from "node:path";
import { watch } from "chokidar";
import { isInside } from "./confine.ts";

const WATCHED = /^(|spanwright\.json|wiring\.json|(recipes|cells)([/\\][^./\\][^/\\]*\.json)?|models([/\\].*)?)$/i;
/** A `git pull` changes many files, and a text editor may write one in several steps. */
const QUIET_MS = 200;

function realOrGiven(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

/** Calls back once the project's files have changed and gone quiet. Returns a function that stops watching. */
export function watchProject(given: string, changed: () => void): () => void {
  const folder = realOrGiven(given);
  let timer: NodeJS.Timeout | undefined;
  const soon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(changed, QUIET_MS);
  };
  // Links are followed as far as reading follows them, which is not out of the project.
  const ignored = (path: string): boolean =>
    !WATCHED.test(relative(folder, path)) || !isInside(folder, realOrGiven(path));
  const watcher = watch(folder, { ignored, ignoreInitial: true });
  // "ready" covers what changed while it was starting. Without a watcher, a save still refuses to overwrite.
  watcher.on("all", soon).on("ready", soon).on("error", console.error);
  return () => {
    clearTimeout(timer);
    void watcher.close();
  };
}
