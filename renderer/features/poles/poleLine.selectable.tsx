import { UtilityPole } from "lucide-react";
import { changeThing } from "../../../shared/edits/dressing.ts";
import { insertLinePoint, moveLinePoint, removeLinePoint } from "../../../shared/edits/poleLines.ts";
import type { PoleLine } from "../../../shared/format/dressing.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { round } from "../../../shared/geometry/vector.ts";
import type { Ground } from "../../../shared/layout/ground.ts";
import { countLinePoles, stationsOfLine } from "../../../shared/layout/poleLines.ts";
import { streetLength } from "../../../shared/layout/poles.ts";
import { hitGround } from "../../../shared/layout/surface.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { selectedThings } from "../../editor/state/group.ts";
import { select, useView } from "../../editor/state/view.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import { slideDrag } from "../../editor/tools/groupDrag.ts";
import { hitLine, hitPoint } from "../../editor/tools/hitTest.ts";
import { halfWay, onGround } from "../../editor/tools/planPoints.ts";
import type { PointHandle } from "../../editor/tools/pointHandles.ts";
import { handleMarker } from "../../editor/tools/pointHandles.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import { highlightColor } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { hangingCableUnder } from "../cables/index.ts";
import { shaftOf } from "./automaticPoles.ts";
import { linePointUnder } from "./lineDrawing.ts";
import { PoleLineInspector } from "./PoleLineInspector.tsx";

const KIND = "pole line";

function handlesOf({ id, points }: PoleLine, ground: Ground): PointHandle[] {
  return points.flatMap((here, point) => {
    const handle = { kind: KIND, id, point, at: onGround(here, ground) };
    const next = points[point + 1];
    return next ? [handle, { ...handle, point: point + 0.5, at: onGround(halfWay(here, next), ground) }] : [handle];
  });
}

const pathOf = (line: PoleLine, ground: Ground): Vec3[] =>
  (countLinePoles([line]) > LIMITS.polesPerCell ? line.points : stationsOfLine(line)).map((station) =>
    onGround(station, ground),
  );

export const selectable: Selectable = {
  kind: KIND,
  noun: KIND,
  icon: UtilityPole,
  subjects: ["cell"],
  order: 29,
  boxed: "whole",
  dragsOnceSelected: true,
  hitHandle(input, built) {
    const handles = selectedThings(built).poleLines.flatMap((line) => handlesOf(line, built.layout.ground));
    const handle = hitPoint(handles, ({ at }) => at, input);
    return handle && { kind: KIND, id: handle.id, point: handle.point };
  },
  // The first click on a conductor takes its line, and the second that one cable.
  hitTest(input, built) {
    if (!built.cell.poleLines) return undefined;
    const { state, selection } = useView.getState();
    const selected = selectedThings(built).poleLines;
    const onPath = hitLine(selected, (line) => [pathOf(line, built.layout.ground)], input);
    const id = hangingCableUnder(input, built, state)?.line?.id;
    const isTaken = selected.some((line) => line.id === id) || selection.some(({ kind }) => kind === "cable");
    const found = onPath?.id ?? (isTaken ? undefined : id);
    return found === undefined ? undefined : { kind: KIND, id: found };
  },
  points: ({ id }, { cell, layout }) =>
    findById(cell.poleLines ?? [], id)?.points.map((at) => onGround(at, layout.ground)),
  drag({ id, point }, press, built) {
    const { cell, layout } = built;
    const line = findById(cell.poleLines ?? [], id);
    if (!line) return undefined;
    if (point === undefined) {
      const grip = hitGround(layout.ground, press.ray)?.at;
      return grip && slideDrag(grip, onGround(line.points[0], layout.ground), built);
    }
    const index = Math.ceil(point);
    const isNew = index !== point;
    return editDrag(
      isNew ? "Add line point" : "Move line point",
      (input) => {
        const to = linePointUnder(input, built, line.points[index - 1] ?? line.points[1], id);
        if (!to) return undefined;
        select({ kind: KIND, id, point: index });
        return (isNew ? insertLinePoint : moveLinePoint)(cell.id, id, index, to);
      },
      () => select({ kind: KIND, id }),
    );
  },
  nudgePoint({ id, point = 0 }, [dx, , dz], { cell }) {
    const at = findById(cell.poleLines ?? [], id)?.points[point];
    return at && moveLinePoint(cell.id, id, point, [round(at[0] + dx), round(at[1] + dz)]);
  },
  remove: ({ id, point = 0 }, { cell, layout }) => removeLinePoint(cell.id, id, point, layout.buildings),
  rename: ({ id }, name, { cell }) => changeThing(cell.id, "poleLines", id, { name }),
  outline: {
    title: "Pole lines",
    rows: ({ cell: { poleLines = [] } }) =>
      poleLines.map((line) => ({
        id: line.id,
        label: displayName(line),
        detail: `${Math.round(streetLength(line))} m`,
      })),
  },
  Inspector: PoleLineInspector,
  Highlight({ selection, built, faint }) {
    const { ground, poleLines } = built.layout;
    const color = highlightColor(faint);
    const lines = selectedThings(built, selection).poleLines;
    const shafts = poleLines.filter(({ line }) => lines.includes(line)).flatMap(({ poles }) => poles.map(shaftOf));
    const handles = faint ? [] : lines.flatMap((line) => handlesOf(line, ground));
    return (
      <>
        <Strokes
          color={color}
          width={faint ? 1.2 : 2}
          opacity={0.8}
          lines={[...shafts, ...lines.map((line) => pathOf(line, ground))]}
        />
        <Markers onTop markers={handles.map((handle) => handleMarker(handle, selection, color))} />
      </>
    );
  },
};
