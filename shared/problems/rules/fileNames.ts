import type { Finding } from "../../format/problem.ts";
import { fileNameKey, whyNotAFileName } from "../../util/ids.ts";
import type { ProjectRule } from "./rule.ts";

/** A cell's id names its exported files, and those must work on every system that the team uses. */
export const fileNameRule: ProjectRule = ({ cells }) => {
  const seen = new Map<string, string>();
  return cells.flatMap(({ id }): Finding[] => {
    const twin = seen.get(fileNameKey(id));
    seen.set(fileNameKey(id), id);
    const cause = twin ? `on Windows and macOS it is the same file name as the cell "${twin}"` : whyNotAFileName(id);
    if (!cause) return [];
    const message = `the id "${id}" cannot name the exported files: ${cause}`;
    return [{ severity: "error", rule: "fileName", file: `cell/${id}`, path: ["id"], message }];
  });
};
