import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { runMergeDriver } from "../../node/git/mergeDriver.ts";
import { ATTRIBUTES_PATH, setUpMerging } from "../../node/git/setUpMerging.ts";
import { projectFolder, readFolder } from "../../node/readFolder.ts";
import { EXIT } from "../output/report.ts";

async function merge(base: string, ours: string, theirs: string, { name }: { name?: string }): Promise<void> {
  const messages = await runMergeDriver({ base, ours, theirs, name });
  for (const message of messages) console.error(message);
  if (messages.length > 0) process.exitCode = EXIT.problem;
}

async function setUp(given: string): Promise<void> {
  const { folder } = await readFolder(given);
  // The command line is one file. A git client with a window seldom has Node on its PATH, so both are named in full.
  const files = [process.execPath, fileURLToPath(import.meta.url)];
  const hasChanged = await setUpMerging(folder, { words: [...files, "merge"], files });
  console.log("git now merges this project's files by id and by key, in this clone");
  if (hasChanged)
    console.log(`commit ${join(projectFolder(given), ATTRIBUTES_PATH)}, and run this once in each other clone`);
}

export function addMerge(program: Command): void {
  program
    .command("merge")
    .description("merge two versions of a project's file by id and by key, as a git merge driver")
    .argument("<base>", "the version that both came from")
    .argument("<ours>", "our version, which the result replaces")
    .argument("<theirs>", "their version")
    .option("--name <path>", "what to call the file in messages")
    .action(merge);
  program
    .command("setup-merge")
    .description("make git use the merge driver for a project, in this clone")
    .argument("[project]", "the project's folder", ".")
    .action(setUp);
}
