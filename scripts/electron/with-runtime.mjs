// Runs a command with a display, and with Electron's path and flags in its environment.
import { ensureDisplay } from "./display.mjs";
import { electronFlags, findElectron } from "./runtime.mjs";
import { exitWith, runToEnd } from "./system.mjs";

await exitWith(async () => {
  const electron = findElectron();
  await ensureDisplay();
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const [program, ...args] = process.argv.slice(2);
  return runToEnd(program, args, {
    env: { ...env, SPANWRIGHT_ELECTRON: electron, SPANWRIGHT_ELECTRON_FLAGS: electronFlags().join(" ") },
    shell: process.platform === "win32",
  });
});
