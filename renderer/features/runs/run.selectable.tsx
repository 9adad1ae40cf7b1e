import { Waypoints } from "lucide-react";
import { changeThing } from "../../../shared/edits/dressing.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import { insertRoutePoint, moveRoutePoint, removeRoutePoint, setStretchSag } from "../../../shared/edits/routes.ts";
import type { Run } from "../../../shared/format/dressing.ts";
import { stretchKindAt } from "../../../shared/format/dressing.ts";
import { pointAt } from "../../../shared/geometry/catenary.ts";
import { add, clamp, round, roundPoint } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { RunShape } from "../../../shared/runs/router.ts";
import type { RunStretch } from "../../../shared/runs/stretch.ts";
import { curveIn } from "../../../shared/stringing/states.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { pointMovedTo } from "../../editor/fields/routePoints.ts";
import { stretchOf } from "../../editor/state/stretchKind.ts";
import type { Selected } from "../../editor/state/view.ts";
import { select, useView } from "../../editor/state/view.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import { slideDrag } from "../../editor/tools/groupDrag.ts";
import { hitPoint, isOverFixing, pixelsFrom } from "../../editor/tools/hitTest.ts";
import type { PointHandle } from "../../editor/tools/pointHandles.ts";
import { handleMarker } from "../../editor/tools/pointHandles.ts";
import { alongLine } from "../../editor/tools/rays.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import type { Drag } from "../../editor/tools/tool.ts";
import { FAULT, highlightColor } from "../../viewport/looks.ts";
import type { Marker } from "../../viewport/Markers.tsx";
import { Markers } from "../../viewport/Markers.tsx";
import type { PointerInput } from "../../viewport/pointerInput.ts";
import { Strokes } from "../../viewport/Strokes.tsx";
import { RunInspector } from "./RunInspector.tsx";
import { inMidAir, linesOfStretch, runAnchorUnder, stretchUnder } from "./runAnchor.ts";
import { handlesOfRun, ON_STRETCH, shapeOfRun } from "./runHandles.ts";

const MOST_SAG = 2;

const isSelected = ({ run }: RunShape): boolean =>
  useView.getState().selection.some(({ kind, id }) => kind === "run" && id === run.id);

function handleUnder(input: PointerInput, built: BuiltCell, selected: boolean): Selected | undefined {
  const shapes = built.runs.filter((shape) => isSelected(shape) === selected);
  const handles = shapes.flatMap((shape) => handlesOfRun(shape, built, useView.getState().state, selected));
  // A selected run's handles are drawn through walls, so they can be grabbed through walls.
  const handle = hitPoint(handles, ({ at }) => at, input, selected ? undefined : built.layout);
  return handle && { kind: "run", id: handle.id, point: handle.point };
}

/** The stretch's middle follows the pointer up and down. */
function sagDrag({ id }: Run, index: number, stretch: RunStretch, press: PointerInput, cellId: string): Drag {
  const curve = curveIn(stretch.cables[0], useView.getState().state, 1);
  const middle = pointAt(curve, 0.5);
  const from = alongLine(press.ray, middle, 1);
  return editDrag("Change sag", ({ ray }) => {
    const to = alongLine(ray, middle, 1);
    if (from === undefined || to === undefined || curve.span === 0) return undefined;
    return setStretchSag(cellId, id, index, round(clamp(curve.sag + (from - to) / curve.span, 0, MOST_SAG), 3));
  });
}

function pointDrag({ id, point, at }: PointHandle, built: BuiltCell): Drag {
  const index = Math.ceil(point);
  const isNew = index !== point;
  return editDrag(
    isNew ? "Add run point" : "Move run point",
    (input) => {
      const anchor = runAnchorUnder(input, built, at, id) ?? inMidAir(input, at);
      select({ kind: "run", id, point: index });
      const change = (isNew ? insertRoutePoint : moveRoutePoint)(built.cell.id, "runs", id, index, anchor.point);
      return anchor.pin ? inSequence(anchor.pin, change) : change;
    },
    () => select({ kind: "run", id }),
  );
}

const markerOf = (handle: PointHandle, selection: readonly Selected[], color: string): Marker =>
  handle.point % 1 === ON_STRETCH.sag
    ? { at: handle.at, color, shape: "diamond", size: 15 }
    : handleMarker(handle, selection, color);

export const selectable: Selectable = {
  kind: "run",
  noun: "run",
  icon: Waypoints,
  subjects: ["cell"],
  order: 11,
  boxed: "whole",
  hitHandle: (input, built) => handleUnder(input, built, true),
  hitTest(input, built) {
    const handle = handleUnder(input, built, false);
    const found = handle || isOverFixing(input, built.layout) ? undefined : stretchUnder(input, built.runs, built);
    // One of several is taken as a whole, so that they can be dragged together.
    const isOneOfMany = found && useView.getState().selection.length > 1 && isSelected(found.shape);
    return found
      ? { kind: "run", id: found.shape.run.id, point: isOneOfMany ? undefined : found.index + ON_STRETCH.body }
      : handle;
  },
  points(item, built) {
    if (!findById(built.cell.runs ?? [], item.id)) return undefined;
    // In a large cell, a new run has no shape until the cables catch up.
    return shapeOfRun(item, built)?.ends.flatMap((end) => (end ? [end.at] : [])) ?? [];
  },
  drag(item, press, built) {
    const { state } = useView.getState();
    const shape = shapeOfRun(item, built);
    const index = Math.floor(item.point ?? 0);
    const stretch = shape?.stretches[index];
    const handle = shape && handlesOfRun(shape, built, state, true).find(({ point }) => point === item.point);
    if (shape && stretch && item.point === index + ON_STRETCH.sag)
      return sagDrag(shape.run, index, stretch, press, built.cell.id);
    if (handle) return pointDrag(handle, built);
    const along = shape?.stretches.flatMap((each) => (each ? linesOfStretch(each, built, state).flat() : [])) ?? [];
    const [near] = along.toSorted((p, q) => pixelsFrom(p, press) - pixelsFrom(q, press));
    return near && slideDrag(inMidAir(press, near).shownAt, [0, 0, 0], built);
  },
  nudgePoint(item, shift, built) {
    const [shape, index] = [shapeOfRun(item, built), item.point ?? 0];
    const at = shape?.ends[index]?.at;
    return (
      shape &&
      at &&
      moveRoutePoint(
        built.cell.id,
        "runs",
        item.id,
        index,
        pointMovedTo(shape.run.points[index], roundPoint(add(at, shift)), built.layout),
      )
    );
  },
  remove: ({ id, point = 0 }, { cell }) => removeRoutePoint(cell.id, "runs", id, point),
  rename: ({ id }, name, { cell }) => changeThing(cell.id, "runs", id, { name }),
  outline: {
    title: "Runs",
    rows: ({ cell, runs }) => {
      const faulty = new Set(
        runs
          .filter(
            ({ ends, stretches }) => ends.some((end) => end?.standIn) || stretches.some((each) => !each || each.snag),
          )
          .map(({ run }) => run.id),
      );
      return (cell.runs ?? []).map((run) => ({
        id: run.id,
        label: displayName(run),
        detail: [...new Set(run.points.slice(1).map((_, index) => stretchKindAt(run, index)))].join(", "),
        faulty: faulty.has(run.id),
      }));
    },
  },
  Inspector: RunInspector,
  Highlight({ selection, built, faint }) {
    const state = useView((view) => view.state);
    const color = highlightColor(faint);
    const shapes = selection.flatMap((item) => shapeOfRun(item, built) ?? []);
    const stretches = shapes.flatMap((shape) => shape.stretches.filter((each) => each !== undefined));
    const chosen =
      shapes.length === 1 && stretches.length > 1
        ? shapes[0].stretches[stretchOf(selection[0], shapes[0].ends.length) ?? -1]
        : undefined;
    const markers = [
      ...shapes.flatMap((shape) =>
        handlesOfRun(shape, built, state, !faint).map((handle) => markerOf(handle, selection, color)),
      ),
      ...[
        ...stretches.map(({ snag }) => snag),
        ...shapes.flatMap(({ ends }) => ends.map((end) => end?.standIn)),
      ].flatMap((fault): Marker[] => (fault ? [{ at: fault.at, color: FAULT, shape: "cross", size: 16 }] : [])),
    ];
    return (
      <>
        <Strokes
          color={color}
          width={1.5}
          opacity={0.7}
          lines={stretches.flatMap((each) => linesOfStretch(each, built, state))}
        />
        {chosen && <Strokes color={color} width={3} lines={linesOfStretch(chosen, built, state)} />}
        <Markers onTop markers={markers} />
      </>
    );
  },
};
