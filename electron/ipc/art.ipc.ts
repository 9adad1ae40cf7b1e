import { basename, dirname, join } from "node:path";
import { dialog } from "electron";
import { z } from "zod";
import { writeNewFiles } from "../../node/artImport.ts";
import { writeInside } from "../../node/writeFiles.ts";
import { STYLE_EXTENSION } from "../../shared/format/art.ts";
import * as calls from "../../shared/ipc/art.ts";
import { displayName } from "../../shared/util/ids.ts";
import { modelReader } from "../import/workers.ts";
import { openFolderOf } from "../shell/editor.ts";
import { storedPreference } from "../shell/preferences.ts";
import { type Handler, handle } from "./handler.ts";

const lastFolder = storedPreference("art-folder", z.string(), "");

const FILTERS: Record<calls.ArtKind, Electron.FileFilter> = {
  model: { name: "glTF models", extensions: ["glb", "gltf"] },
  picture: { name: "PNG and JPEG pictures", extensions: ["png", "jpg", "jpeg"] },
  style: { name: "Spanwright styles", extensions: [STYLE_EXTENSION] },
};

export const handlers: Handler[] = [
  handle(calls.loadArt, (path, editor) => modelReader().run("loadProjectArt", openFolderOf(editor), path)),

  handle(calls.chooseArtFile, async (kind, editor) => {
    const { filePaths } = await dialog.showOpenDialog(editor.window, {
      title: `Choose a ${kind}`,
      defaultPath: lastFolder.get() || openFolderOf(editor),
      filters: [FILTERS[kind]],
      properties: ["openFile"],
    });
    if (filePaths[0]) await lastFolder.set(dirname(filePaths[0]));
    return filePaths[0];
  }),

  handle(calls.importArtFile, async (file, editor) => {
    const folder = openFolderOf(editor);
    const { path, files } = await modelReader().run("planArtImport", folder, file);
    await writeNewFiles(folder, files);
    return path;
  }),

  handle(calls.exportStyleFile, async (given, editor) => {
    const folder = openFolderOf(editor);
    const bytes = await modelReader().run("packStyle", folder, given);
    const name = `${displayName(given.style).replace(/[^\p{L}\p{N}]+/gu, "-")}.${STYLE_EXTENSION}`;
    const { canceled, filePath } = await dialog.showSaveDialog(editor.window, {
      title: "Export the style",
      defaultPath: join(lastFolder.get() || dirname(folder), name),
      filters: [FILTERS.style],
      properties: ["createDirectory", "showOverwriteConfirmation"],
    });
    if (canceled || !filePath) return undefined;
    await writeInside(dirname(filePath), basename(filePath), bytes);
    return filePath;
  }),

  handle(calls.importStyleFile, async (file, editor) => {
    const folder = openFolderOf(editor);
    const { files, ...imported } = await modelReader().run("planStyleImport", folder, file);
    await writeNewFiles(folder, files);
    return imported;
  }),
];
