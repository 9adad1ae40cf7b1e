import { SprayCan } from "lucide-react";
import type { ReactNode } from "react";
import { type Brush, eraseWithBrush, fixingsUnderBrush, paintWithBrush } from "../../../shared/edits/foundFixings.ts";
import { DENSITY_RANGE } from "../../../shared/format/levelSource.ts";
import { addScaled, cross, distance, normalize, type Vec3 } from "../../../shared/geometry/vector.ts";
import { hitParts } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { beginGesture, currentProject } from "../../editor/state/document.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { shownCell } from "../../editor/state/shownCell.ts";
import { scopeOf } from "../../editor/state/view.ts";
import type { PointerInput, Tool } from "../../editor/tools/tool.ts";
import { SegmentsField } from "../../ui/choices.tsx";
import { Note, Section } from "../../ui/Section.tsx";
import { ACCENT, FAULT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { ScopeField } from "./ScopeField.tsx";

const MODES = [
  { value: "add", label: "Add" },
  { value: "erase", label: "Erase" },
] as const;
/** The share of its radius that the brush moves between dabs. */
const DAB = 0.3;
const RING_POINTS = 48;

const useBrush = projectStore<{
  mode: "add" | "erase";
  radius: number;
  density: number;
  over?: { at: Vec3; normal: Vec3; erases: boolean };
}>(() => ({ mode: "add", radius: 2.5, density: 2, over: undefined }));

const erases = ({ shift }: PointerInput): boolean => shift !== (useBrush.getState().mode === "erase");

function moveBrush(input: PointerInput | undefined): Brush | undefined {
  const layout = shownCell()?.layout;
  const hit = input && layout && hitParts(layout, input.ray);
  const over = input && hit?.box.local.source.surface ? { ...hit, erases: erases(input) } : undefined;
  useBrush.setState({ over });
  return over && { at: over.at, radius: useBrush.getState().radius };
}

function Options({ built: { layout } }: { built: BuiltCell }): ReactNode {
  const { mode, radius, density } = useBrush();
  const [min, max] = DENSITY_RANGE;
  return (
    <Section title="Fixing brush">
      <SegmentsField
        label="Brush"
        value={mode}
        options={MODES}
        onChange={(next) => useBrush.setState({ mode: next })}
      />
      <NumberField
        label="Radius"
        value={radius}
        min={0.5}
        max={20}
        step={0.5}
        onChange={(next) => useBrush.setState({ radius: next })}
      />
      {mode === "add" && (
        <NumberField
          label="Density"
          value={density}
          {...{ min, max }}
          step={0.25}
          onChange={(next) => useBrush.setState({ density: next })}
        />
      )}
      <ScopeField label="Changes" />
      <Note>
        {layout.meshes
          ? "Fixings that hold a pinned cable or a wire are never erased."
          : "It paints on imported levels and models, and this cell has none."}
      </Note>
    </Section>
  );
}

function Overlay({ built: { layout } }: { built: BuiltCell }): ReactNode {
  const { over, radius } = useBrush();
  if (!over) return null;
  const across = normalize(cross(over.normal, [0, 1, 0]), [1, 0, 0]);
  const up = cross(across, over.normal);
  const ring = Array.from({ length: RING_POINTS + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / RING_POINTS;
    return addScaled(addScaled(over.at, across, radius * Math.cos(angle)), up, radius * Math.sin(angle));
  });
  const doomed = over.erases ? fixingsUnderBrush(layout, { at: over.at, radius }, scopeOf()) : [];
  return (
    <>
      <Strokes lines={[ring]} color={over.erases ? FAULT : ACCENT} />
      <Markers onTop markers={doomed.map(({ at }) => ({ at, shape: "cross", color: FAULT, size: 12 }))} />
    </>
  );
}

export const tool: Tool = {
  id: "fixingBrush",
  label: "Brush fixings",
  icon: SprayCan,
  key: "Shift+R",
  group: "Fixings",
  order: 32,
  subjects: ["cell"],
  hint: "Drag over a level’s walls to add fixings. Hold Shift to erase them.",
  Options,
  Overlay,
  hover: moveBrush,
  reset() {
    useBrush.setState({ over: undefined });
    return false;
  },
  press(first) {
    const isErasing = erases(first);
    const gesture = beginGesture(isErasing ? "Erase fixings" : "Brush fixings");
    let last: Vec3 | undefined;
    function dab(input: PointerInput): void {
      const [brush, built] = [moveBrush({ ...input, shift: first.shift }), currentBuiltCell()];
      if (!brush || !built || (last && distance(last, brush.at) < DAB * brush.radius)) return;
      last = brush.at;
      const change = isErasing
        ? eraseWithBrush(built, brush, scopeOf())
        : paintWithBrush(built, brush, useBrush.getState().density, scopeOf());
      // Each dab builds on those before it, where a gesture would begin again from the press.
      const painted = change(currentProject());
      gesture.update(() => painted);
    }
    dab(first);
    return { update: dab, end: gesture.end, cancel: gesture.cancel };
  },
};
