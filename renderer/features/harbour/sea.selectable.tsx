import { Waves } from "lucide-react";
import { changeSea } from "../../../shared/edits/harbour.ts";
import type { Sea } from "../../../shared/format/harbour.ts";
import { distance, type Vec3 } from "../../../shared/geometry/vector.ts";
import { seaAt, seaOutline } from "../../../shared/harbour/sea.ts";
import { boxesAlong, hitBoxes } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { findById } from "../../../shared/util/ids.ts";
import { type Selected, select, useView } from "../../editor/state/view.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import { onLevel, slideDrag } from "../../editor/tools/groupDrag.ts";
import { hitPoint } from "../../editor/tools/hitTest.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import { highlightColor } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { SeaInspector } from "./SeaInspector.tsx";
import { seaBetween, snappedOnLevel } from "./seaShape.ts";

const seasOf = (items: readonly Selected[], { cell }: BuiltCell): Sea[] =>
  items.flatMap(({ kind, id }) => (kind === "sea" && findById(cell.seas ?? [], id)) || []);

/** At the top of the quay, where there is one, since the water's own corners are hidden behind it. */
function rimOf(sea: Sea, { layout }: BuiltCell): Vec3[] {
  const lifted = ([x, y, z]: Vec3): Vec3 => [x, sea.basin > 0 ? Math.max(y, layout.ground(x, z)) : y, z];
  return seaOutline(sea, sea.at[1]).map(lifted);
}

export const selectable: Selectable = {
  kind: "sea",
  noun: "sea",
  icon: Waves,
  subjects: ["cell"],
  order: 65,
  boxed: "whole",
  dragsOnceSelected: true,
  hitHandle(input, built) {
    const corners = seasOf(useView.getState().selection, built).flatMap((sea) =>
      rimOf(sea, built)
        .slice(0, 4)
        .map((at, point) => ({ id: sea.id, point, at })),
    );
    const corner = hitPoint(corners, ({ at }) => at, input);
    return corner && { kind: "sea", id: corner.id, point: corner.point };
  },
  hitTest({ ray }, { cell, layout }) {
    const sea = cell.seas?.find((each) => {
      const at = onLevel(ray, each.at[1]);
      if (!at || seaAt(cell.seas ?? [], at[0], at[2]) !== each) return false;
      const isUnderLand = each.basin === 0 && layout.ground(at[0], at[2]) > at[1];
      return !isUnderLand && distance(at, ray.origin) < (hitBoxes(boxesAlong(layout, ray), ray)?.distance ?? Infinity);
    });
    return sea && { kind: "sea", id: sea.id };
  },
  points: (item, built) => seasOf([item], built).map((sea) => rimOf(sea, built))[0],
  drag(item, input, built) {
    const [sea] = seasOf([item], built);
    const grip = sea && onLevel(input.ray, sea.at[1]);
    if (!grip) return undefined;
    const change = (values: Partial<Sea>) => changeSea(built.cell.id, sea.id, values);
    const { point } = item;
    const rim = rimOf(sea, built);
    if (point === undefined) return slideDrag(grip, [0, 0, 0], built);
    // A corner is not a point that can be deleted or kept selected.
    select({ kind: "sea", id: sea.id });
    return editDrag("Resize sea", (next) => {
      const to = snappedOnLevel(next, rim[point][1]);
      return to && change(seaBetween(rim[(point + 2) % 4], to, sea.at[1], sea.cubeSize));
    });
  },
  rename: ({ id }, name, { cell }) => changeSea(cell.id, id, { name }),
  outline: {
    title: "Seas",
    rows: ({ cell }) =>
      (cell.seas ?? []).map(({ id, name, size }) => ({ id, label: name || id, detail: `${size.join(" × ")} m` })),
  },
  Inspector: SeaInspector,
  Highlight({ selection, built, faint }) {
    const color = highlightColor(faint);
    const rims = seasOf(selection, built).map((sea) => rimOf(sea, built));
    const corners = faint ? [] : rims.flatMap((rim) => rim.slice(0, 4));
    return (
      <>
        <Strokes color={color} lines={rims} width={faint ? 1.5 : 2} opacity={faint ? 0.5 : 0.9} />
        <Markers onTop markers={corners.map((at) => ({ at, color, shape: "ring", size: 17 }))} />
      </>
    );
  },
};
