import { relative, resolve, sep } from "node:path";
import { watch } from "chokidar";
import { causeOf, FileError } from "../electron/files/fileError.ts";
import { MANIFEST_PATH, WIRING_PATH } from "../shared/format/project.ts";
import { EXIT } from "./report.ts";

const WATCHED = ["", MANIFEST_PATH, WIRING_PATH, "recipes", "cells", "models"];
/** A save or a checkout changes several files, and chokidar drops a file's changes for 50 ms after one. */
const QUIET_MS = 150;

/** Runs `work` now and after each change to a project, one run at a time. The exit status is the last run's. */
export async function watchProject(given: string, work: () => Promise<void>): Promise<void> {
  const folder = resolve(given);
  let runs = Promise.resolve();
  let isQueued = false;
  let timer: NodeJS.Timeout | undefined;

  async function run(): Promise<void> {
    isQueued = false;
    process.exitCode = EXIT.done;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      console.error(error.message);
      process.exitCode = EXIT.problem;
    }
    console.log(`Watching ${given}. Ctrl+C stops.`);
  }
  function queue(): void {
    if (!isQueued) runs = runs.then(run);
    isQueued = true;
  }

  const ignored = (path: string): boolean => !WATCHED.includes(relative(folder, path).split(sep)[0]);
  const watcher = watch(folder, { ignored, ignoreInitial: true, followSymlinks: false })
    .on("ready", queue)
    .on("error", (error) => console.error(`${given}: cannot be watched: ${causeOf(error)}`))
    .on("all", () => {
      clearTimeout(timer);
      timer = setTimeout(queue, QUIET_MS);
    });

  await new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
  await watcher.close();
  clearTimeout(timer);
  await runs;
}
