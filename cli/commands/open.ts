import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { readFolder } from "../../node/readFolder.ts";
import { didYouMean } from "../../shared/util/nearest.ts";
import { EXIT } from "../output/report.ts";

async function openEditor(folder: string | undefined, _: unknown, program: Command): Promise<void> {
  if (folder !== undefined && !existsSync(folder)) {
    const hint = didYouMean(
      folder,
      program.commands.map((command) => command.name()),
    );
    program.error(`error: "${folder}" is neither a command nor a folder${hint}`, { exitCode: EXIT.wrongCall });
  }
  if (program.args.length > 1)
    program.error("error: the editor opens one project at a time", { exitCode: EXIT.wrongCall });
  if (folder !== undefined) await readFolder(folder);
  // From out/cli, where this is built to.
  const start = fileURLToPath(new URL(/* @vite-ignore */ "../../scripts/electron/start.mjs", import.meta.url));
  const editor = spawn(process.execPath, [start, ...(folder === undefined ? [] : [resolve(folder)])], {
    stdio: "inherit",
  });
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => editor.kill(signal));
  process.exitCode = await new Promise<number>((done) => editor.on("exit", (status) => done(status ?? EXIT.problem)));
}

export function addOpen(program: Command): void {
  program.argument("[project]", "a project's folder, to open in the editor").allowExcessArguments().action(openEditor);
}
