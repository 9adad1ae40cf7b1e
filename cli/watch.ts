import { resolve } from "node:path";
import { FileError } from "../electron/files/fileError.ts";
import { watchProject } from "../electron/files/watchProject.ts";
import { EXIT } from "./report.ts";

/** Runs `work` now and after each change to a project, one run at a time. The exit status is the last run's. */
export async function runOnChanges(folder: string, work: () => Promise<void>): Promise<void> {
  let runs = Promise.resolve();
  let isQueued = false;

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
    console.log(`Watching ${folder}. Ctrl+C stops.`);
  }

  const stopWatching = watchProject(resolve(folder), () => {
    if (!isQueued) runs = runs.then(run);
    isQueued = true;
  });
  await new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
  stopWatching();
  await runs;
}
