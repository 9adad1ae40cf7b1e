import { Cable } from "lucide-react";
import { changeWire, insertWirePoint, middleOf, moveWirePoint, removeWirePoint } from "../../../shared/edits/wires.ts";
import { stretchKindAt } from "../../../shared/format/dressing.ts";
import { pointAtLength } from "../../../shared/geometry/polyline.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { polylineLength } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { wireSnags } from "../../../shared/problems/rules/runs.ts";
import type { WireShape } from "../../../shared/shapes/wire.ts";
import { displayName } from "../../../shared/util/ids.ts";
import { type Selected, select, useView } from "../../editor/state/view.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import { slideDrag } from "../../editor/tools/groupDrag.ts";
import { hitLine, hitPoint, isOverFixing, pixelsFrom } from "../../editor/tools/hitTest.ts";
import { handleMarker, type PointHandle } from "../../editor/tools/pointHandles.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import type { Drag, PointerInput } from "../../editor/tools/tool.ts";
import { FAULT, highlightColor } from "../../viewport/looks.ts";
import type { Marker } from "../../viewport/Markers.tsx";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { WireInspector } from "./WireInspector.tsx";
import { anchorUnder, freeAnchor } from "./wireAnchor.ts";

const shapeOf = ({ id }: Selected, built: BuiltCell): WireShape | undefined =>
  built.wires.find(({ wire }) => wire.id === id);

function handlesOf({ wire, anchors, stretches }: WireShape, withMiddles: boolean): PointHandle[] {
  return anchors.flatMap((at, point) => {
    const next = anchors[point + 1];
    const handles: PointHandle[] = at ? [{ kind: "wire", id: wire.id, point, at }] : [];
    if (!at || !next || !withMiddles) return handles;
    const laid =
      stretchKindAt(wire, point) === "hang" ? undefined : stretches.find(({ index }) => index === point)?.master;
    const middle = laid ? pointAtLength(laid, polylineLength(laid) / 2) : middleOf(wire, at, next);
    return [...handles, { kind: "wire", id: wire.id, point: point + 0.5, at: middle }];
  });
}

const isSelected = ({ wire }: WireShape): boolean =>
  useView.getState().selection.some(({ kind, id }) => kind === "wire" && id === wire.id);
const linesOf = ({ stretches }: WireShape): Vec3[][] =>
  stretches.flatMap(({ master, strands }) => [master, ...strands]);

/** Its loose points move; those on buildings stay on them. */
function slideWire({ anchors, stretches }: WireShape, press: PointerInput, built: BuiltCell): Drag | undefined {
  const along = stretches.flatMap(({ master }) => master);
  const [near] = along.sort((p, q) => pixelsFrom(p, press) - pixelsFrom(q, press));
  const grip = near && freeAnchor(press, near).at;
  return grip && slideDrag(grip, anchors[0] ?? grip, built);
}

export const selectable: Selectable = {
  kind: "wire",
  noun: "wire",
  icon: Cable,
  subjects: ["cell"],
  order: 10,
  boxed: "whole",
  hitTest(input, { wires, layout }) {
    // A selected wire's handles are drawn through walls, so they can be grabbed through walls.
    const handle =
      hitPoint(
        wires.filter(isSelected).flatMap((shape) => handlesOf(shape, true)),
        ({ at }) => at,
        input,
      ) ??
      hitPoint(
        wires.flatMap((shape) => handlesOf(shape, false)),
        ({ at }) => at,
        input,
        layout,
      );
    if (handle) return { kind: "wire", id: handle.id, point: handle.point };
    const shape = hitLine(wires, linesOf, input, layout);
    return shape && !isOverFixing(input, layout) ? { kind: "wire", id: shape.wire.id } : undefined;
  },
  points: (item, built) => shapeOf(item, built)?.anchors.filter((at) => at !== undefined),
  drag(item, press, built) {
    const shape = shapeOf(item, built);
    if (shape && item.point === undefined) return slideWire(shape, press, built);
    const handle = shape && handlesOf(shape, true).find(({ point }) => point === item.point);
    if (!handle) return undefined;
    const index = Math.ceil(handle.point);
    const isNew = index !== handle.point;
    const isLaid = [index - 1, isNew ? index - 1 : index].some((i) => stretchKindAt(shape.wire, i) !== "hang");
    const holdsOn = isLaid || (!isNew && (index === 0 || index === shape.anchors.length - 1));
    return editDrag(
      isNew ? "Add wire point" : "Move wire point",
      (input) => {
        // Ends, and points where it hugs or drapes, hold on to things unless Ctrl is down. The rest float unless it is.
        const { point } =
          holdsOn !== input.mod
            ? (anchorUnder({ ...input, mod: false }, built.layout, handle.at) ?? freeAnchor(input, handle.at))
            : freeAnchor(input, handle.at);
        select({ ...item, point: index });
        return (isNew ? insertWirePoint : moveWirePoint)(built.cell.id, item.id, index, point);
      },
      () => select({ kind: "wire", id: item.id }),
    );
  },
  remove: ({ id, point = 0 }, { cell }) => removeWirePoint(cell.id, id, point),
  rename: ({ id }, name, { cell }) => changeWire(cell.id, id, { name }),
  outline: {
    title: "Wires",
    rows: ({ wires }) =>
      wires.map(({ wire, anchors }) => ({
        id: wire.id,
        label: displayName(wire),
        faulty: anchors.includes(undefined),
      })),
  },
  Inspector: WireInspector,
  Highlight({ selection, built, faint }) {
    const color = highlightColor(faint);
    const shapes = selection.flatMap((item) => shapeOf(item, built) ?? []);
    const snags = faint ? [] : shapes.flatMap((shape) => [...wireSnags(shape, built).values()]);
    const markers = shapes.flatMap((shape) =>
      handlesOf(shape, isSelected(shape)).map((handle) => handleMarker(handle, selection, color)),
    );
    return (
      <>
        <Strokes
          color={color}
          width={1.2}
          opacity={0.6}
          lines={shapes.flatMap(({ stretches }) => stretches.map(({ master }) => master))}
        />
        <Markers
          onTop
          markers={[...markers, ...snags.map(({ at }): Marker => ({ at, color: FAULT, shape: "cross", size: 16 }))]}
        />
      </>
    );
  },
};
