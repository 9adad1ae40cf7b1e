import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { LIMITS } from "../../shared/format/limits.ts";
import { errorCode } from "../fileError.ts";

/** Runs git in a folder and gives its output. A failure's message is git's own. */
export async function git(folder: string, ...args: string[]): Promise<Uint8Array> {
  const options = { cwd: folder, encoding: "buffer", maxBuffer: LIMITS.fileBytes, windowsHide: true } as const;
  try {
    // A repository's own settings could otherwise name a program to run.
    return (await promisify(execFile)("git", ["-c", "core.fsmonitor=", ...args], options)).stdout;
  } catch (error) {
    if (errorCode(error) === "ENOENT") throw new Error("git is not installed, or is not on the PATH");
    const said = String((error as { stderr?: Buffer }).stderr ?? "").trim();
    throw said ? new Error(said.replace(/^(fatal|error): /, "")) : error;
  }
}
