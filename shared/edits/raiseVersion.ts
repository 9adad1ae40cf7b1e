import { withValueAt } from "../format/jsonValues.ts";
import type { DormantKey, Step } from "../format/problem.ts";
import type { FileKey } from "../format/project.ts";
import type { Edit } from "./edit.ts";

/** Where the document holds what a file does. */
function placeOf(file: FileKey): Step[] {
  const [kind, id] = file.split("/");
  return id === undefined ? [] : [`${kind}s`, { id }];
}

/** Takes a file's dormant keys into the document. The next save then writes the version that they need. */
export const raiseVersion =
  (file: FileKey, keys: readonly DormantKey[]): Edit =>
  (project) =>
    keys.reduce((raised, { path, value }) => withValueAt(raised, [...placeOf(file), ...path], value), project);
