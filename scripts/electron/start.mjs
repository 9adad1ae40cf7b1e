// Opens the editor. Its arguments, such as a project's folder, go to the app.

import { fileURLToPath } from "node:url";
import { ensureDisplay } from "./display.mjs";
import { electronFlags, findElectron } from "./runtime.mjs";
import { explainFailure } from "./sandbox.mjs";
import { exitWith, runToEnd } from "./system.mjs";

await exitWith(async () => {
  const electron = findElectron();
  if (await ensureDisplay())
    console.error(`There is no screen, so the editor is on the virtual display ${process.env.DISPLAY}.`);
  const app = fileURLToPath(new URL("../..", import.meta.url));
  // Terminals inside Electron apps set this, and it would make the editor start as plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  // npm runs scripts from the package's folder; a relative path is meant from where the user stands.
  const cwd = env.npm_lifecycle_event === "start" ? env.INIT_CWD : undefined;
  const status = await runToEnd(electron, [app, ...electronFlags(), ...process.argv.slice(2)], { env, cwd });
  return explainFailure(status, electron);
});
