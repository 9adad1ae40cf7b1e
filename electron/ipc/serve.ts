import { ipcMain } from "electron";
import { causeOf, FileError } from "../../node/fileError.ts";
import type { Result } from "../../shared/ipc/channel.ts";
import { isAppUrl } from "../shell/appProtocol.ts";
import type { Editor } from "../shell/editor.ts";
import type { Handler } from "./handler.ts";

const modules = import.meta.glob<Handler[]>("./*.ipc.ts", { eager: true, import: "handlers" });

/** Answers the calls that the `*.ipc.ts` files beside this one handle, for the editor's own page only. */
export function serveCalls(editor: Editor): void {
  const handlers = new Map(Object.values(modules).flatMap((list) => list.map((handler) => [handler.name, handler])));
  ipcMain.handle("spanwright:call", async (event, name: string, payload: unknown): Promise<Result<unknown>> => {
    const handler = handlers.get(name);
    if (!handler || !isAppUrl(event.senderFrame?.url)) return { ok: false, message: "The call was refused." };
    try {
      return { ok: true, value: await handler.run(payload, editor) };
    } catch (error) {
      if (!(error instanceof FileError)) console.error(error);
      return { ok: false, message: causeOf(error) };
    }
  });
}
