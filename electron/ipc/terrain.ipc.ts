import { dialog } from "electron";
import { chooseHeightImage, readChosenImage } from "../../shared/ipc/terrain.ts";
import { openFolderOf } from "../editor.ts";
import { FileError } from "../files/fileError.ts";
import { importOf } from "../import/workers.ts";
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
