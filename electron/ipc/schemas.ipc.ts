import { isProjectFolder } from "../../node/readFolder.ts";
import { writeIfChanged } from "../../node/writeChanged.ts";
import { projectSchemaFiles, SCHEMA_FOLDER } from "../../shared/format/jsonSchemas.ts";
import { writeSchemas } from "../../shared/ipc/schemas.ts";
import { openFolderOf } from "../shell/editor.ts";
import { type Handler, handle } from "./handler.ts";

export const handlers: Handler[] = [
  handle(writeSchemas, async (_, editor) => {
    const folder = openFolderOf(editor);
    if (!(await isProjectFolder(folder))) return;
    for (const { path, text } of projectSchemaFiles()) await writeIfChanged(folder, `${SCHEMA_FOLDER}/${path}`, text);
  }),
];
