import { Weight } from "lucide-react";
import { ropeOf } from "../../../runtimes/three/harbour/WinchObject.ts";
import { changeWinch } from "../../../shared/edits/harbour.ts";
import type { Winch } from "../../../shared/format/harbour.ts";
import { add, addScaled, distance, dot, normalize, subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { WinchView } from "../../../shared/harbour/inputs.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { winchTop } from "../../../shared/pipeline/harbourOf.ts";
import { findById } from "../../../shared/util/ids.ts";
import { usePlayback } from "../../editor/state/clock.ts";
import { snapLength } from "../../editor/state/snapping.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import { hitLine, hitPoint, isInView, POINT_REACH, pixelsFrom } from "../../editor/tools/hitTest.ts";
import { onPlane } from "../../editor/tools/rays.ts";
import type { Selectable } from "../../editor/tools/selectable.ts";
import type { Drag, PointerInput } from "../../editor/tools/tool.ts";
import { highlightColor } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { harbour, playWith, send, usePlayView } from "./play.ts";
import { WinchInspector } from "./WinchInspector.tsx";
import { heldAt } from "./winchSpot.ts";

function isOnLoad({ load }: WinchView, input: PointerInput): boolean {
  const { origin, direction } = input.ray;
  const nearest = addScaled(origin, direction, Math.max(0, dot(subtract(load.at, origin), direction)));
  return distance(nearest, load.at) < load.radius || pixelsFrom(load.at, input) < POINT_REACH;
}

/** In the upright plane through `point` that faces the camera, or the level one when looking down. */
function besideOf({ ray }: PointerInput, point: Vec3): (input: PointerInput) => Vec3 | undefined {
  const [x, y, z] = ray.direction;
  const normal: Vec3 = Math.abs(y) > 0.75 ? [0, 1, 0] : normalize([x, 0, z]);
  return (input) => onPlane(input.ray, point, normal);
}

function loadDrag({ id: winch, load }: WinchView, press: PointerInput): Drag {
  const under = besideOf(press, load.at);
  const letGo = (): void => send({ kind: "hold", winch, to: undefined });
  return {
    update: (input) => playWith({ kind: "hold", winch, to: under(input) }),
    end: (_, moved) => moved && letGo(),
    cancel: letGo,
  };
}

/** While the clock runs this is play, and the load swings after it. Paused, it is an edit. */
function topDrag(winch: Winch, { top }: WinchView, press: PointerInput, { cell, layout }: BuiltCell): Drag {
  const under = besideOf(press, top);
  if (usePlayback.getState().playing) {
    const carry = (to: Vec3 | undefined): void => to && send({ kind: "carry", winch: winch.id, to });
    return { update: (input) => carry(under(input)), end: () => {}, cancel: () => carry(top) };
  }
  return editDrag("Move winch", (input) => {
    const to = under(input)?.map((value, axis) => top[axis] + snapLength(value - top[axis], input.mod)) as
      | Vec3
      | undefined;
    return to && changeWinch(cell.id, winch.id, heldAt(to, winch.building, layout));
  });
}

export const selectable: Selectable = {
  kind: "winch",
  noun: "winch",
  icon: Weight,
  subjects: ["cell"],
  order: 5,
  boxed: "byCentre",
  hitTest(input, { layout }) {
    const { winches } = harbour.view;
    const winch =
      hitPoint(winches, ({ top }) => top, input) ??
      winches.find((each) => isOnLoad(each, input) && isInView(each.load.at, input, layout)) ??
      hitLine(winches, (each) => [ropeOf(each)], input, layout);
    return winch && { kind: "winch", id: winch.id };
  },
  points({ id }, { cell, layout }) {
    const winch = findById(cell.winches ?? [], id);
    const top = winch && (winchTop(winch, layout) ?? winch.at);
    return top && [top, add(top, [0, -winch.length - 2 * winch.loadRadius, 0])];
  },
  drag({ id }, input, built) {
    const [winch, view] = [findById(built.cell.winches ?? [], id), findById(harbour.view.winches, id)];
    if (!winch || !view) return undefined;
    if (pixelsFrom(view.top, input) <= POINT_REACH) return topDrag(winch, view, input, built);
    return isOnLoad(view, input) ? loadDrag(view, input) : undefined;
  },
  rename: ({ id }, name, { cell }) => changeWinch(cell.id, id, { name }),
  outline: {
    title: "Winches",
    rows: ({ cell, layout }) =>
      (cell.winches ?? []).map((winch) => ({
        id: winch.id,
        label: winch.name || winch.id,
        detail: `${winch.load} kg`,
        faulty: !winchTop(winch, layout),
      })),
  },
  Inspector: WinchInspector,
  Highlight({ selection, faint }) {
    const color = highlightColor(faint);
    const winches = usePlayView((view) => view.winches).filter(({ id }) => findById(selection, id));
    const handles = winches.flatMap(({ top, load }) => [top, load.at]);
    return (
      <>
        <Strokes color={color} width={1.5} lines={winches.map(ropeOf)} />
        <Markers onTop markers={handles.map((at) => ({ at, color, shape: "ring", size: 17 }))} />
      </>
    );
  },
};
