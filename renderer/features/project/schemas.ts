import { SCHEMA_FOLDER } from "../../../shared/format/jsonSchemas.ts";
import { writeSchemas } from "../../../shared/ipc/schemas.ts";
import { call } from "../../editor/state/bridge.ts";
import { useDocument } from "../../editor/state/document.ts";
import type { OpenProject } from "../../editor/state/OpenProject.ts";

/** After each save, and on opening a project whose files point at them, such as a new one or a fresh clone. */
export function keepSchemas(project: OpenProject): void {
  // They only help a text editor, so a folder that cannot take them is no reason to trouble the user.
  const write = (): unknown => call(writeSchemas).catch(() => undefined);
  const { sources } = useDocument.getState().saved;
  if ([...sources.values()].some(({ text }) => text.includes(SCHEMA_FOLDER))) write();
  project.watch(useDocument, ({ saved }, before) => saved === before.saved || write());
}
