import { dirname } from "node:path";
import { dialog } from "electron";
import { z } from "zod";
import * as calls from "../../shared/ipc/models.ts";
import { openFolderOf } from "../editor.ts";
import { copyModel, freeModelPath, readModel, readProjectModel } from "../files/modelFiles.ts";
import { faultsOfModel } from "../files/modelProblems.ts";
import { setting } from "../settings.ts";
import { type Handler, handle } from "./handler.ts";

const lastFolder = setting("model-folder", z.string(), "");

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

  handle(calls.inspectModelFile, async (file) => (await readModel(file)).model),

  handle(calls.copyModelFile, async (file, editor) => {
    const [folder, read] = [openFolderOf(editor), await readModel(file)];
    const path = await freeModelPath(folder, read.name);
    await copyModel(folder, read, path);
    return path;
  }),

  handle(calls.loadProjectModel, (path, editor) => readProjectModel(openFolderOf(editor), path)),

  handle(calls.checkProjectModel, (path, editor) => faultsOfModel(openFolderOf(editor), path)),
];
