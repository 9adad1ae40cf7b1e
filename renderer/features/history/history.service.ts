import { useDocument } from "../../editor/state/document.ts";
import type { OpenProject } from "../../editor/state/OpenProject.ts";
import { showTravel } from "./showTravel.ts";

export function service(project: OpenProject): void {
  project.watch(useDocument, (now, before) => showTravel(before.history, now.history));
}
