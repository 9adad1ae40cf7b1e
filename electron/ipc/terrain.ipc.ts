import { dialog } from "electron";
import { chooseHeightImage } from "../../shared/ipc/terrain.ts";
import { openFolderOf } from "../editor.ts";
import { readHeightImage } from "../files/heightImage.ts";
import { type Handler, handle } from "./handler.ts";

export const handlers: Handler[] = [
  handle(chooseHeightImage, async (_, editor) => {
    const { filePaths } = await dialog.showOpenDialog(editor.window, {
      title: "Choose a height image",
      defaultPath: openFolderOf(editor),
      filters: [{ name: "PNG images", extensions: ["png"] }],
      properties: ["openFile"],
    });
    return filePaths[0] ? readHeightImage(filePaths[0]) : undefined;
  }),
];
