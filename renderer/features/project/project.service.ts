import type { OpenProject } from "../../editor/state/OpenProject.ts";
import { keepDrafts } from "./drafts.ts";
import { followOutsideChanges } from "./outsideChanges.ts";
import { keepSchemas } from "./schemas.ts";

export function service(project: OpenProject): void {
  followOutsideChanges(project);
  keepDrafts(project);
  keepSchemas(project);
}
