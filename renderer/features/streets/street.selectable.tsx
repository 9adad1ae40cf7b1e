import { Route } from "lucide-react";
import { changeStreet, insertStreetPoint, moveStreetPoint, removeStreetPoint } from "../../../shared/edits/streets.ts";
import type { Street } from "../../../shared/format/cell.ts";
import { round } from "../../../shared/geometry/vector.ts";
import type { Ground } from "../../../shared/layout/ground.ts";
import { streetLength } from "../../../shared/layout/poles.ts";
import { legsNear } from "../../../shared/layout/streets.ts";
import { hitGround } from "../../../shared/layout/surface.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { selectedThings } from "../../editor/state/group.ts";
import { select } from "../../editor/state/view.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import { slideDrag } from "../../editor/tools/groupDrag.ts";
import { hitPoint } from "../../editor/tools/hitTest.ts";
import { halfWay, onGround, streetOutline, streetPointUnder } from "../../editor/tools/planPoints.ts";
import { handleMarker, type PointHandle } from "../../editor/tools/pointHandles.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import { highlightColor } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { StreetInspector } from "./StreetInspector.tsx";

function handlesOf({ id, points }: Street, ground: Ground): PointHandle[] {
  return points.flatMap((here, point) => {
    const handle = { kind: "street", id, point, at: onGround(here, ground) };
    const next = points[point + 1];
    return next ? [handle, { ...handle, point: point + 0.5, at: onGround(halfWay(here, next), ground) }] : [handle];
  });
}

export const selectable: Selectable = {
  kind: "street",
  noun: "street",
  icon: Route,
  subjects: ["cell"],
  order: 60,
  boxed: "whole",
  dragsOnceSelected: true,
  hitHandle(input, built) {
    const handles = selectedThings(built).streets.flatMap((street) => handlesOf(street, built.layout.ground));
    const handle = hitPoint(handles, ({ at }) => at, input);
    return handle && { kind: "street", id: handle.id, point: handle.point };
  },
  hitTest({ ray }, { layout }) {
    const at = hitGround(layout.ground, ray)?.at;
    const [leg] = at ? legsNear(layout.streets, at, 0).sort((p, q) => p.street.width - q.street.width) : [];
    return leg && { kind: "street", id: leg.street.id };
  },
  points: ({ id }, { cell, layout }) => findById(cell.streets, id)?.points.map((at) => onGround(at, layout.ground)),
  drag({ id, point }, press, built) {
    const { cell, layout } = built;
    const street = findById(cell.streets, id);
    if (!street) return undefined;
    if (point === undefined) {
      const grip = hitGround(layout.ground, press.ray)?.at;
      return grip && slideDrag(grip, onGround(street.points[0], layout.ground), built);
    }
    const index = Math.ceil(point);
    const isNew = index !== point;
    const others = cell.streets.filter((other) => other !== street);
    return editDrag(
      isNew ? "Add street point" : "Move street point",
      (input) => {
        const to = streetPointUnder(input, built, others, street.points[index - 1] ?? street.points[1]);
        if (!to) return undefined;
        select({ kind: "street", id, point: index });
        return (isNew ? insertStreetPoint : moveStreetPoint)(cell.id, id, index, to);
      },
      () => select({ kind: "street", id }),
    );
  },
  nudgePoint({ id, point = 0 }, [dx, , dz], { cell }) {
    const at = findById(cell.streets, id)?.points[point];
    return at && moveStreetPoint(cell.id, id, point, [round(at[0] + dx), round(at[1] + dz)]);
  },
  remove: ({ id, point = 0 }, { cell }) => removeStreetPoint(cell.id, id, point),
  rename: ({ id }, name, { cell }) => changeStreet(cell.id, id, { name }),
  outline: {
    title: "Streets",
    rows: ({ cell }) =>
      cell.streets.map((street) => ({
        id: street.id,
        label: displayName(street),
        detail: `${Math.round(streetLength(street))} m`,
      })),
  },
  Inspector: StreetInspector,
  Highlight({ selection, built, faint }) {
    const { ground } = built.layout;
    const color = highlightColor(faint);
    const { streets } = selectedThings(built, selection);
    const outlines = streets.map((street) => streetOutline(street, ground));
    if (faint) return <Strokes color={color} width={1.5} opacity={0.45} lines={outlines} />;
    const handles = streets.flatMap((street) => handlesOf(street, ground));
    const middles = streets.map(({ points }) => points.map((at) => onGround(at, ground)));
    return (
      <>
        <Strokes color={color} lines={outlines} />
        <Strokes color={color} width={1} opacity={0.6} lines={middles} />
        <Markers onTop markers={handles.map((handle) => handleMarker(handle, selection, color))} />
      </>
    );
  },
};
