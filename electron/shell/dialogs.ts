import { dialog } from "electron";
import type { Editor } from "./editor.ts";

interface FolderQuestion {
  title: string;
  buttonLabel: string;
  defaultPath: string;
}

export async function chooseFolder({ window }: Editor, question: FolderQuestion): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    ...question,
    properties: ["openDirectory", "createDirectory", "promptToCreate"],
  });
  return filePaths[0];
}
