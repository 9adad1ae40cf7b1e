import { Waypoints } from "lucide-react";
import type { ReactNode } from "react";
import { useMemo } from "react";
import { create } from "zustand";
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
import { select, useView } from "../../editor/state/view.ts";
import { pixelsFrom } from "../../editor/tools/hitTest.ts";
import { CLICK_SLOP } from "../../editor/tools/interaction.ts";
import type { Tool } from "../../editor/tools/tool.ts";
import { Note, Section } from "../../ui/Section.tsx";
import { ACCENT, FAULT } from "../../viewport/looks.ts";
import type { Marker } from "../../viewport/Markers.tsx";
import { Markers } from "../../viewport/Markers.tsx";
import type { PointerInput } from "../../viewport/pointerInput.ts";
import { Strokes } from "../../viewport/Strokes.tsx";
import type { RunAnchor } from "./runAnchor.ts";
import { linesOfStretch, runAnchorUnder } from "./runAnchor.ts";
import { finishRun, useRunDrawing } from "./runDrawing.ts";

const SHORTEST_STRETCH = 0.05;

const useAim = create<{ next?: RunAnchor }>(() => ({}));

/** Undefined over the last point, where a click finishes the run. */
function aim(input: PointerInput | undefined, built: BuiltCell): RunAnchor | undefined {
  const last = useRunDrawing.getState().placed.at(-1);
  const under = input && runAnchorUnder(input, built, last?.shownAt);
  const isOnLast =
    input &&
    last &&
    under &&
    (pixelsFrom(last.shownAt, input) < CLICK_SLOP || distance(last.shownAt, under.shownAt) < SHORTEST_STRETCH);
  const next = isOnLast ? undefined : under;
  useAim.setState({ next });
  return next;
}

function place(input: PointerInput, built: BuiltCell): void {
  const { placed } = useRunDrawing.getState();
  const next = aim(input, built);
  useAim.setState({ next: undefined });
  if (next && placed.length < LIMITS.wirePoints)
    useRunDrawing.setState({ placed: [...placed, { ...next, kind: useStretchKind.getState().kind }] });
  else if (placed.length > 1) finishRun(built);
}

function reset(): boolean {
  const wasDrawing = useRunDrawing.getState().placed.length > 0;
  useRunDrawing.setState({ placed: [] });
  useAim.setState({ next: undefined });
  return wasDrawing;
}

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
  order: 46,
  subjects: ["cell"],
  hint: "Click from point to point. Tab switches between hang, hug and drape. Double-click or press Enter to finish.",
  Options,
  Overlay,
  hover: aim,
  reset,
  press(input, built) {
    select();
    place(input, built);
    if (useRunDrawing.getState().placed.length !== 1) return undefined;
    return { update: (next) => aim(next, built), end: (last, moved) => moved && place(last, built), cancel: reset };
  },
};
