import { addStreets } from "../../../shared/edits/streets.ts";
import type { Street } from "../../../shared/format/cell.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { count } from "../../../shared/util/count.ts";
import { edit } from "../../editor/state/document.ts";
import { notify, reportingFailure } from "../../editor/state/notices.ts";
import { LevelJob } from "./LevelJob.ts";

export const tracing = new LevelJob<object, Street[]>(
  "Tracing the roads",
  () => new Worker(new URL("./tracing.worker.ts", import.meta.url), { type: "module" }),
);

export async function traceStreets({ cell }: BuiltCell): Promise<void> {
  const streets = await reportingFailure("The roads were not traced", () => tracing.run(cell.id, {}));
  if (!streets) return;
  if (streets.length === 0) {
    notify("warning", "No road is left to trace", "Each has a street already, or is too short or too wide for one.");
    return;
  }
  edit("Trace roads", addStreets(cell.id, streets));
  notify("done", `Traced ${count(streets.length, "street")}`);
}
