import { resolve } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { dialog } from "electron";
import { z } from "zod";
import { keepFiles, sourceInside, sourcePath } from "../../node/sceneFiles.ts";
import * as calls from "../../shared/ipc/scenes.ts";
import { importOf } from "../import/workers.ts";
import { openFolderOf, send } from "../shell/editor.ts";
import { storedPreference } from "../shell/preferences.ts";
import { type Handler, handle } from "./handler.ts";

const MOST_REMEMBERED = 500;
/** An exporter writes a large file in many steps. */
const QUIET = { stabilityThreshold: 500, pollInterval: 100 };

/** Projects come from other people, so naming a file outside is not enough to have it read. */
const chosen = storedPreference("chosen-scenes", z.array(z.object({ folder: z.string(), path: z.string() })), []);

async function readablePath(folder: string, file: string): Promise<string | undefined> {
  const path = resolve(folder, file);
  return chosen.get().some((each) => each.folder === folder && each.path === path) ? path : sourceInside(folder, file);
}

async function choose(folder: string, path: string): Promise<string> {
  const others = chosen.get().filter((each) => each.folder !== folder || each.path !== path);
  await chosen.set([{ folder, path }, ...others].slice(0, MOST_REMEMBERED));
  return sourcePath(folder, path);
}

let watcher: FSWatcher | undefined;
let lastRequest = 0;

export const handlers: Handler[] = [
  handle(calls.chooseSceneFile, async (_, editor) => {
    const folder = openFolderOf(editor);
    const { filePaths } = await dialog.showOpenDialog(editor.window, {
      title: "Choose a scene",
      defaultPath: chosen.get().find((each) => each.folder === folder)?.path ?? folder,
      filters: [{ name: "glTF scenes", extensions: ["glb", "gltf"] }],
      properties: ["openFile"],
    });
    return filePaths[0] && choose(folder, filePaths[0]);
  }),

  handle(calls.takeDroppedScene, (path, editor) => choose(openFolderOf(editor), resolve(path))),

  handle(calls.loadSceneShapes, ({ ticket, shapes }) => importOf(ticket).worker.run("sceneShapes", shapes)),

  handle(calls.loadScene, async ({ ticket, file, asBoxes = false }) => {
    const { folder, worker } = importOf(ticket);
    const path = await readablePath(folder, file);
    return path === undefined ? undefined : worker.run("readScene", path, asBoxes);
  }),

  handle(calls.planSceneImport, (request) => importOf(request.ticket).worker.run("planImport", request)),

  handle(calls.keepSceneShapes, async ({ ticket, models }) => {
    const { folder, worker, report } = importOf(ticket);
    return keepFiles(folder, await worker.run("sceneFiles", models), report);
  }),

  handle(calls.watchScene, async (file, editor) => {
    const request = ++lastRequest;
    void watcher?.close();
    const path = file === undefined ? undefined : await readablePath(openFolderOf(editor), file);
    if (path === undefined || request !== lastRequest) return false;
    const changed = (): void => send(editor, calls.sceneChanged, undefined);
    const started = watch(path, { ignoreInitial: true, followSymlinks: false, depth: 0, awaitWriteFinish: QUIET });
    watcher = started.on("add", changed).on("change", changed).on("error", console.error);
    return true;
  }),
];
