import type { OpenProject } from "../../editor/state/OpenProject.ts";
import { useView } from "../../editor/state/view.ts";
import { mendCuts } from "./cuts.ts";

/** Another cell starts with all of its cables whole. */
export function service(project: OpenProject): void {
  project.watch(useView, ({ subject }, before) => subject === before.subject || mendCuts());
}
