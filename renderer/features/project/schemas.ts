import { SCHEMA_FOLDER } from "../../../shared/format/jsonSchemas.ts";
import { writeSchemas } from "../../../shared/ipc/schemas.ts";
import { call } from "../../editor/state/bridge.ts";
import { useDocument } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import type { OpenProject } from "../../editor/state/OpenProject.ts";

/** After each save, and on opening a project whose files point at them, such as a new one or a fresh clone. */
export function keepSchemas(project: OpenProject): void {
  let hasWarned = false;
  // They only help a text editor, so a folder that cannot take them is mentioned once.
  function warn({ message }: Error): void {
    if (!hasWarned) notify("warning", "The schemas for text editors were not written", message);
    hasWarned = true;
  }
  const write = (): unknown => call(writeSchemas).catch(warn);
  const { sources } = useDocument.getState().saved;
  if ([...sources.values()].some(({ text }) => text.includes(SCHEMA_FOLDER))) write();
  project.watch(useDocument, ({ saved }, before) => saved === before.saved || write());
}
