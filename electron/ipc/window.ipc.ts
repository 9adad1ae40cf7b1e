import { closeWindow, menuChosen, setMenu, setStatus } from "../../shared/ipc/window.ts";
import { send } from "../shell/editor.ts";
import { showMenu } from "../shell/menu.ts";
import { type Handler, handle } from "./handler.ts";

export const handlers: Handler[] = [
  handle(setMenu, (items, editor) => showMenu(items, (id) => send(editor, menuChosen, id))),

  handle(setStatus, ({ title, unsaved }, editor) => {
    editor.unsaved = unsaved;
    editor.window.setTitle(title);
    editor.window.setDocumentEdited(unsaved);
  }),

  handle(closeWindow, (_, editor) => {
    editor.unsaved = false;
    editor.window.close();
  }),
];
