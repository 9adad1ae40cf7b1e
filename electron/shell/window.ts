import { join } from "node:path";
import { BrowserWindow } from "electron";
import { closeAsked } from "../../shared/ipc/window.ts";
import { type Editor, send } from "./editor.ts";

const CRASH_LOOP_MS = 10_000;

export function createEditor(argument: string | undefined): Editor {
  const window = new BrowserWindow({
    title: "Spanwright",
    icon: join(import.meta.dirname, "../../resources/icons/icon.png"),
    width: 1500,
    height: 930,
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: "#16181d",
    webPreferences: {
      preload: join(import.meta.dirname, "../preload/index.cjs"),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const editor: Editor = { window, argument, folder: undefined, unsaved: false };
  window.on("page-title-updated", (event) => event.preventDefault());
  window.on("close", (event) => {
    if (!editor.unsaved || window.webContents.isCrashed()) return;
    event.preventDefault();
    send(editor, closeAsked, undefined);
  });
  // The page starts again in the same project, and offers the edits that were unsaved.
  let lastCrash = 0;
  window.webContents.on("render-process-gone", (_, { reason }) => {
    if (reason === "clean-exit" || window.isDestroyed()) return;
    // If it is the project that crashes the page, opening it again would go on for ever.
    if (Date.now() - lastCrash < CRASH_LOOP_MS)
      Object.assign(editor, { folder: undefined, argument: undefined, crashesOnOpening: true });
    lastCrash = Date.now();
    editor.unsaved = false;
    // The reload is deferred, since Chromium is still tearing the old page down during this event.
    setTimeout(() => window.isDestroyed() || window.webContents.reload());
  });
  return editor;
}
