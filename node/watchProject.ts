import { relative } from "node:path";
import { watch } from "chokidar";

const WATCHED = /^(|spanwright\.json|wiring\.json|(recipes|cells)([/\\][^./\\][^/\\]*\.json)?|models([/\\].*)?)$/i;
/** A `git pull` changes many files, and a text editor may write one in several steps. */
const QUIET_MS = 200;

/** Calls back once the project's files have changed and gone quiet. Returns a function that stops watching. */
export function watchProject(folder: string, changed: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  const soon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(changed, QUIET_MS);
  };
  const ignored = (path: string): boolean => !WATCHED.test(relative(folder, path));
  const watcher = watch(folder, { ignored, ignoreInitial: true, followSymlinks: false });
  // "ready" covers what changed while it was starting. Without a watcher, a save still refuses to overwrite.
  watcher.on("all", soon).on("ready", soon).on("error", console.error);
  return () => {
    clearTimeout(timer);
    void watcher.close();
  };
}
