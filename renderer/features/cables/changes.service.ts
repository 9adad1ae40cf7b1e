import { useDocument } from "../../editor/state/document.ts";
import type { OpenProject } from "../../editor/state/OpenProject.ts";
import { useView } from "../../editor/state/view.ts";
import { followChanges, useChangesShown } from "./cableChanges.ts";

export function service(project: OpenProject): void {
  project.watch(useDocument, followChanges);
  project.watch(useView, followChanges);
  project.watch(useChangesShown, followChanges);
}
