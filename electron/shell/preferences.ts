import { readFileSync } from "node:fs";
import { join } from "node:path";
import { app, BrowserWindow } from "electron";
import type { z } from "zod";
import { causeOf } from "../../node/fileError.ts";
import { writeInside } from "../../node/writeFiles.ts";
import { settingNotKept } from "../../shared/ipc/safety.ts";
import { send } from "./editor.ts";

export interface Preference<Value> {
  get(): Value;
  set(value: Value): Promise<void>;
}

function tellOf(error: unknown): void {
  for (const window of BrowserWindow.getAllWindows()) send({ window }, settingNotKept, causeOf(error));
}

/** Something that the editor remembers between starts, in a file of its own. A damaged file reads as `initial`. */
export function storedPreference<Value>(name: string, schema: z.ZodType<Value>, initial: Value): Preference<Value> {
  const folder = (): string => join(app.getPath("userData"), "settings");
  return {
    get() {
      try {
        return schema.parse(JSON.parse(readFileSync(join(folder(), `${name}.json`), "utf8")));
      } catch {
        return initial;
      }
    },
    // Forgetting a setting is no reason to fail the work that changed it.
    set: (value) => writeInside(folder(), `${name}.json`, JSON.stringify(value)).catch(tellOf),
  };
}
