import { Cable } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { create } from "zustand";
import { numberedName } from "../../../shared/edits/project.ts";
import { addWire, gravityFor, newWire } from "../../../shared/edits/wires.ts";
import type { Wire } from "../../../shared/format/cell.ts";
import type { StretchKind } from "../../../shared/format/dressing.ts";
import { distance } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { shapeWire } from "../../../shared/shapes/wire.ts";
import { NextStretchField } from "../../editor/fields/StretchFields.tsx";
import { edit } from "../../editor/state/document.ts";
import { useStretchKind } from "../../editor/state/stretchKind.ts";
import { SELECT_TOOL, select, useView } from "../../editor/state/view.ts";
import { pixelsFrom } from "../../editor/tools/hitTest.ts";
import type { PointerInput, Tool } from "../../editor/tools/tool.ts";
import { Section } from "../../ui/Section.tsx";
import { ACCENT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { WireObject } from "../cables/index.ts";
import { type Anchor, anchorUnder } from "./wireAnchor.ts";

interface Drawing {
  /** Each with the kind of the stretch that leads to it. */
  placed: (Anchor & { kind: StretchKind })[];
  next: Anchor | undefined;
  /** Holds the id and the seed, so that the preview keeps its curl. */
  blank: Wire;
}

const SHORTEST_STRETCH = 0.05;
/** Pixels. A click this near the last point ends the wire there. */
const SAME_SPOT = 4;
const nothingDrawn = (): Drawing => ({
  placed: [],
  next: undefined,
  blank: newWire([
    [0, 0, 0],
    [0, 0, 0],
  ]),
});
const useDrawing = create<Drawing>(nothingDrawn);

function wireThrough(anchors: Drawing["placed"], blank: Wire, { layout }: BuiltCell): Wire {
  const heights = anchors.map(({ at }) => at[1] - layout.ground(at[0], at[2]));
  const gravities = anchors
    .slice(1)
    .map(({ at }, i) => gravityFor(distance(at, anchors[i].at), [heights[i], heights[i + 1]]));
  const stretches = anchors.slice(1).map(({ kind }) => kind);
  const hanging = gravities.filter((_, i) => stretches[i] === "hang");
  const laid = hanging.length < stretches.length && { stretches };
  return {
    ...blank,
    points: anchors.map(({ point }) => point),
    gravity: Math.min(...(hanging.length > 0 ? hanging : gravities)),
    ...laid,
  };
}

function aim(input: PointerInput | undefined, { layout }: BuiltCell): void {
  useDrawing.setState(({ placed }) => ({ next: input && anchorUnder(input, layout, placed.at(-1)?.at) }));
}

/** Adds the point under the pointer. From the second on, that finishes the wire unless Shift is held. */
function place(input: PointerInput, built: BuiltCell): void {
  aim(input, built);
  const { placed, next, blank } = useDrawing.getState();
  if (!next) return;
  const last = placed.at(-1);
  const isOnLast = last && (distance(last.at, next.at) < SHORTEST_STRETCH || pixelsFrom(last.at, input) < SAME_SPOT);
  const anchors = isOnLast ? placed : [...placed, { ...next, kind: useStretchKind.getState().kind }];
  useDrawing.setState({ placed: anchors });
  if (anchors.length < 2 || input.shift) return;
  const wire = wireThrough(anchors, blank, built);
  edit("Draw wire", addWire(built.cell.id, { ...wire, name: numberedName("Wire", built.cell.wires) }));
  select({ kind: "wire", id: blank.id });
  useView.setState({ tool: SELECT_TOOL });
}

function reset(): boolean {
  const wasDrawing = useDrawing.getState().placed.length > 0;
  useDrawing.setState(nothingDrawn());
  return wasDrawing;
}

function Overlay({ built }: { built: BuiltCell }): ReactNode {
  const { placed, next, blank } = useDrawing();
  const { kind } = useStretchKind();
  const anchors = useMemo(() => (next ? [...placed, { ...next, kind }] : placed), [placed, next, kind]);
  const shape = useMemo(
    () => anchors.length > 1 && shapeWire(wireThrough(anchors, blank, built), built.layout),
    [anchors, blank, built],
  );
  return (
    <>
      {shape && <WireObject shape={shape} origin={built.layout.origin} />}
      <Markers onTop markers={anchors.map(({ at }) => ({ at, shape: "ring", color: ACCENT, size: 16 }))} />
    </>
  );
}

export const tool: Tool = {
  id: "wire",
  label: "Draw a wire",
  icon: Cable,
  key: "W",
  group: "Cables",
  order: 41,
  subjects: ["cell"],
  hint: "A signal wire, as from a button to a door. Click its start, then its end. Shift-click adds a point; Tab makes it hug or drape.",
  Options: () => (
    <Section title="New wire">
      <NextStretchField />
    </Section>
  ),
  Overlay,
  hover: aim,
  reset,
  press(input, built) {
    place(input, built);
    if (useDrawing.getState().placed.length !== 1) return undefined;
    return { update: (next) => aim(next, built), end: (last, moved) => moved && place(last, built), cancel: reset };
  },
};
