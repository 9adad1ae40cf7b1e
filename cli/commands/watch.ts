import { resolve } from "node:path";
import { FileError } from "../../node/fileError.ts";
import { watchProject } from "../../node/watchProject.ts";
import { EXIT } from "../output/report.ts";

type Work = () => Promise<void>;

function onInterrupt(stop: () => void): void {
  function listener(): void {
    // A second Ctrl+C ends the program.
    process.off("SIGINT", listener).off("SIGTERM", listener);
    stop();
  }
  process.on("SIGINT", listener).on("SIGTERM", listener);
}

/**
 * Works now and after each change to a project, one run at a time. The exit status is the last run's.
 * `start` is called once no change can be missed, and gives the first run's work. If it fails, so does the command.
 */
export async function runOnChanges(folder: string, start: () => Promise<Work>, again: Work): Promise<void> {
  let runs: Promise<void> | undefined;
  let isQueued = false;

  async function run(work: Work): Promise<void> {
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

  function runQueued(): Promise<void> {
    isQueued = false;
    return run(again);
  }

  await new Promise<void>((end) => {
    const stopWatching = watchProject(resolve(folder), () => {
      if (isQueued) return;
      isQueued = runs !== undefined;
      runs = runs?.then(runQueued) ?? start().then(run);
      runs.catch(stop);
    });
    function stop(): void {
      stopWatching();
      end();
    }
    onInterrupt(stop);
  });
  await runs;
}
