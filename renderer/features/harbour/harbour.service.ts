import { useClock } from "../../editor/state/clock.ts";
import type { OpenProject } from "../../editor/state/OpenProject.ts";
import { useView } from "../../editor/state/view.ts";
import { harbour } from "./play.ts";

/** Play starts afresh in each cell. */
export function service(project: OpenProject): void {
  project.watch(
    useView,
    ({ subject }, before) => subject === before.subject || harbour.restart(useClock.getState().time),
  );
}
