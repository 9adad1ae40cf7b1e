import { LandPlot } from "lucide-react";
import { changeZone, insertZonePoint, moveZonePoint, removeZonePoint } from "../../../shared/edits/zones.ts";
import type { Zone } from "../../../shared/format/cell.ts";
import { round } from "../../../shared/geometry/vector.ts";
import type { Ground } from "../../../shared/layout/ground.ts";
import { legsNear } from "../../../shared/layout/streets.ts";
import { hitGround } from "../../../shared/layout/surface.ts";
import { containsInPlan, outlinesOf } from "../../../shared/layout/zones.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { selectedThings } from "../../editor/state/group.ts";
import { select } from "../../editor/state/view.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import { slideDrag } from "../../editor/tools/groupDrag.ts";
import { hitPoint } from "../../editor/tools/hitTest.ts";
import { halfWay, onGround, streetPointUnder } from "../../editor/tools/planPoints.ts";
import { handleMarker, type PointHandle } from "../../editor/tools/pointHandles.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import { highlightColor } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { ZoneInspector } from "./ZoneInspector.tsx";
import { useZonesShown } from "./zoneDrawing.ts";
import { describeZone, zoneOutline } from "./zoneShape.ts";

const handlesOf = ({ id, points }: Zone, ground: Ground): PointHandle[] =>
  points.flatMap((here, point) => [
    { kind: "zone", id, point, at: onGround(here, ground) },
    { kind: "zone", id, point: point + 0.5, at: onGround(halfWay(here, points[(point + 1) % points.length]), ground) },
  ]);

export const selectable: Selectable = {
  kind: "zone",
  noun: "zone",
  icon: LandPlot,
  subjects: ["cell"],
  order: 58,
  boxed: "whole",
  dragsOnceSelected: true,
  hitHandle(input, built) {
    const handles = selectedThings(built).zones.flatMap((zone) => handlesOf(zone, built.layout.ground));
    const handle = hitPoint(handles, ({ at }) => at, input);
    return handle && { kind: "zone", id: handle.id, point: handle.point };
  },
  hitTest({ ray }, built) {
    const { cell, layout } = built;
    if (!cell.zones || !useZonesShown.getState().shown) return undefined;
    const at = hitGround(layout.ground, ray)?.at;
    if (!at) return undefined;
    const around = outlinesOf(cell.zones).filter((outline) => containsInPlan(outline, at));
    // Paving belongs to its street, until a zone over it is selected and may be dragged from there.
    const isPaved = legsNear(layout.streets, at, 0).length > 0;
    const found = isPaved ? around.find(({ zone }) => selectedThings(built).zones.includes(zone)) : around[0];
    return found && { kind: "zone", id: found.zone.id };
  },
  points: ({ id }, { cell, layout }) => findById(cell.zones ?? [], id)?.points.map((at) => onGround(at, layout.ground)),
  drag({ id, point }, press, built) {
    const { cell, layout } = built;
    if (point === undefined) {
      const grip = hitGround(layout.ground, press.ray)?.at;
      return grip && slideDrag(grip, [0, 0, 0], built);
    }
    const index = Math.ceil(point);
    const isNew = index !== point;
    const previous = findById(cell.zones ?? [], id)?.points.at(index - 1);
    return editDrag(
      isNew ? "Add zone corner" : "Move zone corner",
      (input) => {
        const to = streetPointUnder(input, built, [], previous);
        if (!to) return undefined;
        select({ kind: "zone", id, point: index });
        return (isNew ? insertZonePoint : moveZonePoint)(cell.id, id, index, to);
      },
      () => select({ kind: "zone", id }),
    );
  },
  nudgePoint({ id, point = 0 }, [dx, , dz], { cell }) {
    const at = findById(cell.zones ?? [], id)?.points[point];
    return at && moveZonePoint(cell.id, id, point, [round(at[0] + dx), round(at[1] + dz)]);
  },
  remove: ({ id, point = 0 }, { cell }) => removeZonePoint(cell.id, id, point),
  rename: ({ id }, name, { cell }) => changeZone(cell.id, id, { name }),
  outline: {
    title: "Zones",
    rows: ({ cell: { zones = [] } }) =>
      zones.map((zone) => ({ id: zone.id, label: displayName(zone), detail: describeZone(zone) })),
  },
  Inspector: ZoneInspector,
  Highlight({ selection, built, faint }) {
    const { ground } = built.layout;
    const color = highlightColor(faint);
    const zones = selectedThings(built, selection).zones;
    const handles = zones.flatMap((zone) => handlesOf(zone, ground));
    return (
      <>
        <Strokes
          color={color}
          opacity={faint ? 0.45 : 1}
          lines={zones.map(({ points }) => zoneOutline(points, ground))}
        />
        {!faint && <Markers onTop markers={handles.map((handle) => handleMarker(handle, selection, color))} />}
      </>
    );
  },
};
