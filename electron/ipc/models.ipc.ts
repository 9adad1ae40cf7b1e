import { dirname } from "node:path";
import { dialog } from "electron";
import { z } from "zod";
import { copyModel } from "../../node/modelFiles.ts";
import * as calls from "../../shared/ipc/models.ts";
import { importOf, modelReader } from "../import/workers.ts";
import { openFolderOf } from "../shell/editor.ts";
import { storedPreference } from "../shell/preferences.ts";
import { type Handler, handle } from "./handler.ts";

const lastFolder = storedPreference("model-folder", z.string(), "");

export const handlers: Handler[] = [
  handle(calls.chooseModelFile, async (_, editor) => {
    const { filePaths } = await dialog.showOpenDialog(editor.window, {
      title: "Import a model",
      defaultPath: lastFolder.get() || openFolderOf(editor),
      filters: [{ name: "glTF models", extensions: ["glb", "gltf"] }],
      properties: ["openFile"],
    });
    if (filePaths[0]) await lastFolder.set(dirname(filePaths[0]));
    return filePaths[0];
  }),

  handle(calls.inspectModelFile, ({ ticket, file }) => importOf(ticket).worker.run("readModel", file)),

  handle(calls.fitModelFile, ({ ticket, file, wanted }) => {
    const { folder, worker } = importOf(ticket);
    return worker.run("fitModel", folder, file, wanted);
  }),

  handle(calls.copyFittedModel, async (ticket) => {
    const { folder, worker } = importOf(ticket);
    await copyModel(folder, await worker.run("fittedModel"));
  }),

  handle(calls.loadProjectModel, (path, editor) => modelReader().run("readProjectModel", openFolderOf(editor), path)),

  handle(calls.loadProjectMeshes, (paths, editor) => modelReader().run("readMeshes", openFolderOf(editor), paths)),

  handle(calls.checkProjectModel, (path, editor) => modelReader().run("faultsOfModel", openFolderOf(editor), path)),
];
