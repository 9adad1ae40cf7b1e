import { Route } from "lucide-react";
import type { ReactNode } from "react";
import type { Vec2 } from "../../../shared/geometry/vector.ts";
import { streetLength } from "../../../shared/layout/poles.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { pathTool } from "../../editor/tools/pathTool.ts";
import {
  isOnDrawnPoint,
  onGround,
  STREET_WIDTHS,
  streetOutline,
  streetPointUnder,
} from "../../editor/tools/planPoints.ts";
import type { Tool } from "../../editor/tools/tool.ts";
import { Fact, Note, Section } from "../../ui/Section.tsx";
import { metres } from "../../ui/words.ts";
import { ACCENT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { finishStreet, useStreetDrawing } from "./streetDrawing.ts";

const { useAim, handlers } = pathTool<Vec2>({
  drawn: () => useStreetDrawing.getState().points,
  setDrawn: (points) => useStreetDrawing.setState({ points }),
  pointUnder: (input, built, last) => streetPointUnder(input, built, built.cell.streets, last),
  isOnLast: (input, under, last, { layout }) => isOnDrawnPoint(input, under, last, layout.ground),
  finish: finishStreet,
});

function usePreview(): { id: string; points: Vec2[]; width: number } {
  const { points, width } = useStreetDrawing();
  const { next } = useAim();
  return { id: "preview", points: next ? [...points, next] : points, width };
}

function Options(): ReactNode {
  const street = usePreview();
  return (
    <Section title="New street">
      <NumberField
        label="Street width"
        unit="m"
        value={street.width}
        min={STREET_WIDTHS[0]}
        max={STREET_WIDTHS[1]}
        step={0.5}
        onChange={(width) => useStreetDrawing.setState({ width })}
      />
      <Fact label="So far">{metres(streetLength(street))}</Fact>
      <ActionButton id="street.finish" look="primary" />
      <Note>Click along its middle. Shift snaps the heading, and Backspace takes a point back.</Note>
    </Section>
  );
}

function Overlay({ built: { layout } }: { built: BuiltCell }): ReactNode {
  const street = usePreview();
  const middle = street.points.map((point) => onGround(point, layout.ground));
  return (
    <>
      {middle.length > 1 && <Strokes color={ACCENT} lines={[streetOutline(street, layout.ground)]} />}
      <Strokes color={ACCENT} width={1} opacity={0.6} lines={[middle]} />
      <Markers onTop markers={middle.map((at) => ({ at, shape: "ring", color: ACCENT, size: 16 }))} />
    </>
  );
}

export const tool: Tool = {
  id: "street",
  label: "Draw a street",
  icon: Route,
  key: "S",
  group: "Build",
  order: 10,
  subjects: ["cell"],
  hint: "Click each point of the street. Double-click or press Enter to finish.",
  Options,
  Overlay,
  ...handlers,
};
