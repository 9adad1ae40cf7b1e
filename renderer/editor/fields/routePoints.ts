import type { WirePoint } from "../../../shared/format/cell.ts";
import type { RunPoint } from "../../../shared/format/dressing.ts";
import { holderOf, isLoose } from "../../../shared/format/links.ts";
import { toLocal } from "../../../shared/geometry/frame.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { roundPoint } from "../../../shared/geometry/vector.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import { buildingsById } from "../../../shared/layout/layout.ts";
import { buildingNames } from "../../../shared/layout/names.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { currentProject } from "../state/document.ts";

/** A typed position keeps a point on its building, though it takes it off a fixing or a cable. */
export function pointMovedTo(old: RunPoint, at: Vec3, layout: Layout): WirePoint {
  const building = buildingsById(layout).get(holderOf(old) ?? "");
  return building ? { building: building.id, at: roundPoint(toLocal(building.frame, at)) } : at;
}

/** What a point of a wire or a run is on, in words. */
export function heldBy(point: RunPoint, isFound: boolean, layout: Layout): string | undefined {
  if (isLoose(point)) return undefined;
  if (!isFound) return "What held it is gone";
  if ("cable" in point) return `Tied to a cable, ${Math.round(point.along * 100)}% along`;
  if ("cell" in point)
    return `On a fixing in ${displayName(findById(currentProject().cells, point.cell) ?? { id: point.cell })}`;
  return `${"fixing" in point ? "On a fixing of" : "On"} ${buildingNames(layout).get(holderOf(point) ?? "")}`;
}
