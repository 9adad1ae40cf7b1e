import { UtilityPole } from "lucide-react";
import type { ReactNode } from "react";
import { LIMITS } from "../../../shared/format/limits.ts";
import { samplePoints, solveCatenary } from "../../../shared/geometry/catenary.ts";
import type { Vec2 } from "../../../shared/geometry/vector.ts";
import { add } from "../../../shared/geometry/vector.ts";
import { stationsOfLine } from "../../../shared/layout/poleLines.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { pathTool } from "../../editor/tools/pathTool.ts";
import { isOnDrawnPoint, onGround } from "../../editor/tools/planPoints.ts";
import type { Tool } from "../../editor/tools/tool.ts";
import { Note, Section } from "../../ui/Section.tsx";
import { ACCENT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { finishLine, linePointUnder, useLineDrawing } from "./lineDrawing.ts";
import { PoleRecipeField } from "./poleFields.tsx";

/** Metres. The preview's poles are of the usual height. */
const HEIGHT = 9;
const MOST_PREVIEWED = 400;

const { useAim, handlers } = pathTool<Vec2>({
  drawn: () => useLineDrawing.getState().points,
  setDrawn: (points) => useLineDrawing.setState({ points }),
  most: LIMITS.wirePoints,
  pointUnder: linePointUnder,
  isOnLast: (input, under, last, { layout }) => isOnDrawnPoint(input, under, last, layout.ground),
  finish: finishLine,
});

function Options(): ReactNode {
  const { every, recipe } = useLineDrawing();
  return (
    <Section title="New pole line">
      <NumberField
        label="Pole every"
        unit="m"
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
  group: "Build",
  order: 12,
  subjects: ["cell"],
  hint: "Click each corner of the line. Double-click or press Enter to finish.",
  Options,
  Overlay,
  ...handlers,
};
