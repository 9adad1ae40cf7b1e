// The packaged editor comes with neither Node nor the command line, so git runs the editor itself, without a window.

import { writeSync } from "node:fs";
import { app } from "electron";
import { causeOf } from "../../node/fileError.ts";
import { runMergeDriver } from "../../node/git/mergeDriver.ts";
import type { DriverProgram } from "../../node/git/setUpMerging.ts";

const FLAG = "--merge-driver";

export function editorAsDriver(): DriverProgram {
  // An AppImage is mounted somewhere else each time.
  const files = app.isPackaged ? [process.env.APPIMAGE ?? process.execPath] : [process.execPath, app.getAppPath()];
  const flags = [
    // Git may run where there is no screen.
    ...(process.platform === "linux" ? ["--ozone-platform=headless"] : []),
    ...(app.commandLine.hasSwitch("no-sandbox") ? ["--no-sandbox"] : []),
  ];
  return { words: [...files, ...flags, FLAG], files };
}

/** If git started this process, merges and ends it. */
export async function mergeIfAsked(): Promise<void> {
  if (!process.argv.includes(FLAG)) return;
  const [base, ours, theirs, , name] = process.argv.slice(process.argv.indexOf(FLAG) + 1);
  const messages = await runMergeDriver({ base, ours, theirs, name }).catch((error) => [causeOf(error)]);
  for (const message of messages) writeSync(2, `${message}\n`);
  process.exit(messages.length > 0 ? 1 : 0);
}
