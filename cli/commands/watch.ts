import { resolve } from "node:path";
import PQueue from "p-queue";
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
  const runs = new PQueue({ concurrency: 1 });
  const failures: unknown[] = [];
  let hasStarted = false;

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

  await new Promise<void>((end) => {
    const stopWatching = watchProject(resolve(folder), () => {
      // A run that is still waiting will see this change too.
      if (runs.size > 0) return;
      const work = hasStarted ? async () => again : start;
      hasStarted = true;
      void runs.add(() => work().then(run).catch(fail));
    });
    function fail(error: unknown): void {
      failures.push(error);
      runs.clear();
      stop();
    }
    function stop(): void {
      stopWatching();
      end();
    }
    onInterrupt(stop);
  });
  await runs.onIdle();
  if (failures.length > 0) throw failures[0];
}
