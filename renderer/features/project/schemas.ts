import { SCHEMA_FOLDER } from "../../../shared/format/jsonSchemas.ts";
import { writeSchemas } from "../../../shared/ipc/schemas.ts";
import { call } from "../../editor/state/bridge.ts";
import { useDocument } from "../../editor/state/document.ts";

/** After each save, and on opening a project whose files point at them, such as a new one or a fresh clone. */
export const keepSchemas = (): (() => void) =>
  useDocument.subscribe(({ folder, saved }, before) => {
    if (folder === undefined || saved === before.saved) return;
    const isPointedAt = () => [...saved.sources.values()].some(({ text }) => text.includes(SCHEMA_FOLDER));
    // They only help a text editor, so a folder that cannot take them is no reason to trouble the user.
    if (folder === before.folder || isPointedAt()) call(writeSchemas).catch(() => undefined);
  });
