import { addStreets } from "../../../shared/edits/streets.ts";
import { traceRoads } from "../../../shared/layout/traceRoads.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { count } from "../../../shared/util/count.ts";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";

export function traceStreets({ cell, layout, style }: BuiltCell): void {
  const streets = traceRoads(layout);
  if (streets.length === 0) {
    notify("warning", "No road is left to trace", "Each has a street already, or is too short or too wide for one.");
    return;
  }
  edit("Trace roads", addStreets(cell.id, streets));
  const title = `Traced ${count(streets.length, "street")}`;
  if (style.poleEvery > 0) notify("done", title);
  else notify("warning", title, "The cell’s wiring has no poles. Choose one that has, or give it some.");
}
