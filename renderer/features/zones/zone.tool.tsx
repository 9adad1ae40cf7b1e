import { LandPlot } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { FEWEST_CORNERS } from "../../../shared/edits/zones.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { Vec2 } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { StyleField } from "../../editor/fields/StyleField.tsx";
import { select } from "../../editor/state/view.ts";
import { hitPoint } from "../../editor/tools/hitTest.ts";
import { onGround, streetPointUnder } from "../../editor/tools/planPoints.ts";
import type { PointerInput, Tool } from "../../editor/tools/tool.ts";
import { SegmentsField } from "../../ui/choices.tsx";
import { Note, Section } from "../../ui/Section.tsx";
import { capitalised } from "../../ui/words.ts";
import { ACCENT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { finishZone, useZoneDrawing, ZONE_PRESETS, type ZonePreset } from "./zoneDrawing.ts";
import { zoneHatching, zoneOutline } from "./zoneShape.ts";

const PRESETS = (Object.keys(ZONE_PRESETS) as ZonePreset[]).map((value) => ({ value, label: capitalised(value) }));

const useAim = create<{ next?: Vec2 }>(() => ({}));

/** The corner under the pointer: the first or the last one if it is near, else a new one. */
function cornerUnder(input: PointerInput, built: BuiltCell): Vec2 | undefined {
  const { points } = useZoneDrawing.getState();
  const ends = [...points.slice(0, 1), ...points.slice(-1)];
  const at = streetPointUnder(input, built, [], points.at(-1));
  const near = hitPoint(ends, (point) => onGround(point, built.layout.ground), input);
  return near ?? ends.find((end) => String(end) === String(at)) ?? at;
}

function place(input: PointerInput, built: BuiltCell): undefined {
  const { points } = useZoneDrawing.getState();
  const at = cornerUnder(input, built);
  select();
  if (!at) return;
  if (!points.includes(at)) useZoneDrawing.setState({ points: [...points, at].slice(0, LIMITS.zonePoints) });
  else if (points.length >= FEWEST_CORNERS) finishZone(built);
}

function reset(): boolean {
  const wasDrawing = useZoneDrawing.getState().points.length > 0;
  useZoneDrawing.setState({ points: [] });
  useAim.setState({ next: undefined });
  return wasDrawing;
}

function Options(): ReactNode {
  const { preset, style } = useZoneDrawing();
  return (
    <Section title="New zone">
      <SegmentsField
        label="Kind"
        value={preset}
        options={PRESETS}
        onChange={(to) => useZoneDrawing.setState({ preset: to })}
      />
      {preset === "styled" && <StyleField value={style} onChange={(to) => useZoneDrawing.setState({ style: to })} />}
      <ActionButton id="zone.finish" look="primary" />
      <Note>Click its corners. Shift snaps the heading, and Backspace takes a corner back.</Note>
    </Section>
  );
}

function Overlay({ built: { layout } }: { built: BuiltCell }): ReactNode {
  const { points } = useZoneDrawing();
  const { next } = useAim();
  const corners = next && !points.includes(next) ? [...points, next] : points;
  const spots = corners.map((corner) => onGround(corner, layout.ground));
  return (
    <>
      <Strokes color={ACCENT} lines={[zoneOutline(corners, layout.ground)]} />
      <Strokes color={ACCENT} width={1} opacity={0.6} lines={zoneHatching(corners, layout.ground)} />
      <Markers onTop markers={spots.map((at) => ({ at, shape: "ring", color: ACCENT, size: 16 }))} />
    </>
  );
}

export const tool: Tool = {
  id: "zone",
  label: "Draw a zone",
  icon: LandPlot,
  key: "Z",
  group: "Cables",
  order: 44,
  subjects: ["cell"],
  hint: "An area with its own mess or style. Click each corner, then the first again, or press Enter.",
  Options,
  Overlay,
  hover: (input, built) => useAim.setState({ next: input && cornerUnder(input, built) }),
  reset,
  press: place,
};
