import type { BrowserWindow } from "electron";
import { FileError } from "../../node/fileError.ts";
import type { Signal } from "../../shared/ipc/channel.ts";

/** What the main process knows about the editor's window. The renderer never names a folder to write in. */
export interface Editor {
  window: BrowserWindow;
  /** The project that was named on the command line. */
  argument: string | undefined;
  /** The open project. */
  folder: string | undefined;
  crashesOnOpening?: boolean;
  stopWatching?: () => void;
  unsaved: boolean;
}

export function openFolderOf({ folder }: Editor): string {
  if (folder === undefined) throw new FileError("No project is open.");
  return folder;
}

export function send<Payload>({ window }: Pick<Editor, "window">, signal: Signal<Payload>, payload: Payload): void {
  if (!window.isDestroyed()) window.webContents.send(`spanwright:${signal.name}`, payload);
}
