import { dialog } from "electron";
import { FileError } from "../../node/fileError.ts";
import { chooseHeightImage, readChosenImage } from "../../shared/ipc/terrain.ts";
import { importOf } from "../import/workers.ts";
import { openFolderOf } from "../shell/editor.ts";
import { type Handler, handle } from "./handler.ts";

let chosen: string | undefined;

export const handlers: Handler[] = [
  handle(chooseHeightImage, async (_, editor) => {
    const { filePaths } = await dialog.showOpenDialog(editor.window, {
      title: "Choose a height image",
      defaultPath: openFolderOf(editor),
      filters: [{ name: "PNG images", extensions: ["png"] }],
      properties: ["openFile"],
    });
    [chosen] = filePaths;
    return Boolean(chosen);
  }),

  handle(readChosenImage, (ticket) => {
    if (!chosen) throw new FileError("No image has been chosen.");
    return importOf(ticket).worker.run("readHeightImage", chosen);
  }),
];
