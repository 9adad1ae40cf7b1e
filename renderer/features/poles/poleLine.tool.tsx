import { UtilityPole } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { LIMITS } from "../../../shared/format/limits.ts";
import { samplePoints, solveCatenary } from "../../../shared/geometry/catenary.ts";
import type { Vec2 } from "../../../shared/geometry/vector.ts";
import { add } from "../../../shared/geometry/vector.ts";
import { stationsOfLine } from "../../../shared/layout/poleLines.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { select } from "../../editor/state/view.ts";
import { isOnDrawnPoint, onGround } from "../../editor/tools/planPoints.ts";
import type { Tool } from "../../editor/tools/tool.ts";
import { Note, Section } from "../../ui/Section.tsx";
import { ACCENT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import type { PointerInput } from "../../viewport/pointerInput.ts";
import { Strokes } from "../../viewport/Strokes.tsx";
import { finishLine, linePointUnder, useLineDrawing } from "./lineDrawing.ts";
import { PoleRecipeField } from "./poleFields.tsx";

/** Metres. The preview's poles are of the usual height. */
const HEIGHT = 9;
const MOST_PREVIEWED = 400;

const useAim = create<{ next?: Vec2 }>(() => ({}));

/** Undefined over the last point, where a click finishes the line. */
function aim(input: PointerInput | undefined, built: BuiltCell): Vec2 | undefined {
  const last = useLineDrawing.getState().points.at(-1);
  const at = input && linePointUnder(input, built, last);
  const isOnLast = input && last && isOnDrawnPoint(input, at, last, built.layout.ground);
  useAim.setState({ next: isOnLast ? undefined : at });
  return isOnLast ? undefined : at;
}

function place(input: PointerInput, built: BuiltCell): void {
  const { points } = useLineDrawing.getState();
  const at = aim(input, built);
  useAim.setState({ next: undefined });
  if (at && points.length < LIMITS.wirePoints) useLineDrawing.setState({ points: [...points, at] });
  else if (points.length > 1) finishLine(built);
}

function reset(): boolean {
  const wasDrawing = useLineDrawing.getState().points.length > 0;
  useLineDrawing.setState({ points: [] });
  useAim.setState({ next: undefined });
  return wasDrawing;
}

function Options(): ReactNode {
  const { every, recipe } = useLineDrawing();
  return (
    <Section title="New pole line">
      <NumberField
        label="Pole every"
        value={every}
        min={1}
        max={1_000}
        step={1}
        onChange={(to) => useLineDrawing.setState({ every: to })}
      />
      <PoleRecipeField value={recipe} onChange={(to) => useLineDrawing.setState({ recipe: to })} />
      <ActionButton id="poleLine.finish" look="primary" />
      <Note>
        Click its corners. Start or end on a pole to branch from it. Shift snaps the heading, and Backspace takes a
        point back.
      </Note>
    </Section>
  );
}

function Overlay({ built: { layout } }: { built: BuiltCell }): ReactNode {
  const [{ points: placed, every }, { next }] = [useLineDrawing(), useAim()];
  const points = next ? [...placed, next] : placed;
  const stations = points.length > 0 ? stationsOfLine({ points, every }).slice(0, MOST_PREVIEWED) : [];
  const feet = stations.map((station) => onGround(station, layout.ground));
  const tops = feet.map((foot) => add(foot, [0, HEIGHT, 0]));
  const spans = tops.slice(1).map((top, i) => samplePoints(solveCatenary(tops[i], top, 0.03), 8));
  return (
    <>
      <Strokes color={ACCENT} width={3} lines={feet.map((foot, i) => [foot, tops[i]])} />
      <Strokes color={ACCENT} width={1.5} opacity={0.7} lines={spans} />
      <Markers
        onTop
        markers={points.map((point) => ({
          at: onGround(point, layout.ground),
          shape: "ring",
          color: ACCENT,
          size: 16,
        }))}
      />
    </>
  );
}

export const tool: Tool = {
  id: "poleLine",
  label: "Draw a pole line",
  icon: UtilityPole,
  key: "Shift+P",
  order: 47,
  subjects: ["cell"],
  hint: "Click each corner of the line. Double-click or press Enter to finish.",
  Options,
  Overlay,
  hover: aim,
  reset,
  press(input, built) {
    select();
    place(input, built);
    return undefined;
  },
};
