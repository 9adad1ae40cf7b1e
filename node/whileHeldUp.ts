import { setTimeout as pause } from "node:timers/promises";
import { errorCode } from "./fileError.ts";

/** About five seconds in all. */
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1000, 1000, 1000, 1000];

/** Windows gives any of these for a file that a virus scanner, an indexer or an engine has open. */
const isHeldUp = (error: unknown): boolean =>
  (process.platform === "win32" ? ["EBUSY", "EPERM", "EACCES"] : ["EBUSY"]).includes(errorCode(error) ?? "");

/** Tries a rename or a removal again for as long as another program is likely to let go of the file. */
export async function whileHeldUp(attempt: () => Promise<void>): Promise<void> {
  for (const ms of PAUSES_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!isHeldUp(error)) throw error;
      await pause(ms);
    }
  }
  return attempt();
}
