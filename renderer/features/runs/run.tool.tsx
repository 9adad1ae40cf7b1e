import { Waypoints } from "lucide-react";
import type { ReactNode } from "react";
import { useMemo } from "react";
import type { Run, StretchKind } from "../../../shared/format/dressing.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import { distance } from "../../../shared/geometry/vector.ts";
import { outlinesOf } from "../../../shared/layout/zones.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { routeStretch } from "../../../shared/runs/stretch.ts";
import { times } from "../../../shared/util/times.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { NextStretchField } from "../../editor/fields/StretchFields.tsx";
import { StyleField } from "../../editor/fields/StyleField.tsx";
import { useStretchKind } from "../../editor/state/stretchKind.ts";
import { useView } from "../../editor/state/view.ts";
import { pixelsFrom } from "../../editor/tools/hitTest.ts";
import { CLICK_SLOP } from "../../editor/tools/interaction.ts";
import { pathTool } from "../../editor/tools/pathTool.ts";
import type { Tool } from "../../editor/tools/tool.ts";
import { Note, Section } from "../../ui/Section.tsx";
import { ACCENT, FAULT } from "../../viewport/looks.ts";
import type { Marker } from "../../viewport/Markers.tsx";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import type { RunAnchor } from "./runAnchor.ts";
import { linesOfStretch, runAnchorUnder, squaredUp } from "./runAnchor.ts";
import type { PlacedAnchor } from "./runDrawing.ts";
import { finishRun, useRunDrawing } from "./runDrawing.ts";

const SHORTEST_STRETCH = 0.05;

const { useAim, handlers } = pathTool<PlacedAnchor>({
  drawn: () => useRunDrawing.getState().placed,
  setDrawn: (placed) => useRunDrawing.setState({ placed }),
  most: LIMITS.wirePoints,
  pointUnder(input, built, last) {
    const { kind } = useStretchKind.getState();
    const aimed = last && kind === "hug" && !input.shift ? squaredUp(input, last.shownAt, built) : input;
    const anchor = runAnchorUnder(aimed, built, last?.shownAt);
    return anchor && { ...anchor, kind };
  },
  isOnLast: (input, under, { shownAt }) =>
    !under || pixelsFrom(shownAt, input) < CLICK_SLOP || distance(shownAt, under.shownAt) < SHORTEST_STRETCH,
  finish: finishRun,
});

function Options(): ReactNode {
  const style = useRunDrawing((drawing) => drawing.style);
  return (
    <Section title="New run">
      <NextStretchField />
      <StyleField value={style} onChange={(to) => useRunDrawing.setState({ style: to })} />
      <ActionButton id="run.finish" look="primary" />
      <Note>
        Click any surface, fixing or cable. Tab changes the next stretch, and Backspace takes a point back. Shift passes
        over fixings and cables, and Ctrl puts a point in mid-air.
      </Note>
    </Section>
  );
}

interface PreviewProps {
  from: RunAnchor;
  to: RunAnchor;
  kind: StretchKind;
  index: number;
  built: BuiltCell;
}

/** One stretch as it will be, in red where it cannot be. */
function Preview({ from, to, kind, index, built }: PreviewProps): ReactNode {
  const [{ id, style }, state] = [useRunDrawing(), useView((view) => view.state)];
  const stretch = useMemo(() => {
    const run: Run = {
      id,
      style,
      fate: "hold",
      points: times(index + 2, () => to.point),
      stretches: times(index + 1, () => kind),
    };
    return routeStretch(run, index, [from.end, to.end], {
      ...built,
      seed: built.cell.seed,
      outlines: outlinesOf(built.cell.zones ?? []),
    });
  }, [id, style, index, kind, from, to, built]);
  const lines = useMemo(() => linesOfStretch(stretch, built, state), [stretch, built, state]);
  const color = stretch.snag ? FAULT : ACCENT;
  return (
    <>
      <Strokes lines={lines} color={color} width={3} onTop={false} />
      <Strokes lines={lines} color={color} width={1.5} opacity={0.45} />
      {stretch.snag && <Markers onTop markers={[{ at: stretch.snag.at, shape: "cross", color, size: 16 }]} />}
    </>
  );
}

const markerOf = ({ shownAt, end }: RunAnchor): Marker => ({
  at: shownAt,
  shape: end.knot ? "diamond" : "ring",
  color: ACCENT,
  size: end.fixing || end.abroad ? 21 : 15,
});

function Overlay({ built }: { built: BuiltCell }): ReactNode {
  const [{ placed }, { next }, { kind }] = [useRunDrawing(), useAim(), useStretchKind()];
  const anchors: RunAnchor[] = next ? [...placed, next] : placed;
  return (
    <>
      {times(Math.max(0, anchors.length - 1), (index) => (
        <Preview
          key={index}
          from={anchors[index]}
          to={anchors[index + 1]}
          kind={placed[index + 1]?.kind ?? kind}
          index={index}
          built={built}
        />
      ))}
      <Markers onTop markers={anchors.map(markerOf)} />
    </>
  );
}

export const tool: Tool = {
  id: "run",
  label: "Draw a run",
  icon: Waypoints,
  key: "J",
  group: "Cables",
  order: 42,
  subjects: ["cell"],
  hint: "A cable that you route. Click from point to point; Tab makes it hang, hug or drape. Double-click or Enter finishes.",
  Options,
  Overlay,
  ...handlers,
};
