import { basename, dirname, join } from "node:path";
import { dialog } from "electron";
import { writeInside } from "../../node/writeFiles.ts";
import { savePicture } from "../../shared/ipc/picture.ts";
import { openFolderOf } from "../shell/editor.ts";
import { type Handler, handle } from "./handler.ts";

export const handlers: Handler[] = [
  handle(savePicture, async ({ name, png }, editor) => {
    const { canceled, filePath } = await dialog.showSaveDialog(editor.window, {
      title: "Save the picture",
      defaultPath: join(openFolderOf(editor), `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.png`),
      filters: [{ name: "PNG picture", extensions: ["png"] }],
      properties: ["createDirectory", "showOverwriteConfirmation"],
    });
    if (canceled || !filePath) return undefined;
    await writeInside(dirname(filePath), basename(filePath), png);
    return filePath;
  }),
];
