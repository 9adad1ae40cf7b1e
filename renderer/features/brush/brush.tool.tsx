import { Brush } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { addThing } from "../../../shared/edits/dressing.ts";
import { numberedName } from "../../../shared/edits/project.ts";
import type { Stroke } from "../../../shared/format/dressing.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { Vec2 } from "../../../shared/geometry/vector.ts";
import { length2, round } from "../../../shared/geometry/vector.ts";
import { hitGround } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { newId } from "../../../shared/util/ids.ts";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { notify } from "../../editor/state/notices.ts";
import { editDrag } from "../../editor/tools/editDrag.ts";
import type { Drag, Tool } from "../../editor/tools/tool.ts";
import { SegmentsField } from "../../ui/choices.tsx";
import { Note, Section } from "../../ui/Section.tsx";
import type { PointerInput } from "../../viewport/pointerInput.ts";
import { Strokes } from "../../viewport/Strokes.tsx";
import { StrokeMark } from "./StrokeMark.tsx";
import { circleAround, strokeColor } from "./strokeShape.ts";

const MODES = [
  { value: "add", label: "Add" },
  { value: "thin", label: "Thin" },
] as const;

const useBrush = create<{ mode: "add" | "thin"; radius: number; strength: number }>(() => ({
  mode: "add",
  radius: 3,
  strength: 0.3,
}));
const useAim = create<{ at?: Vec2; isInverted?: boolean }>(() => ({}));

function aim(input: PointerInput | undefined, { layout }: BuiltCell): Vec2 | undefined {
  const hit = input && hitGround(layout.ground, input.ray)?.at;
  const at: Vec2 | undefined = hit && [round(hit[0], 2), round(hit[2], 2)];
  useAim.setState({ at, isInverted: input?.shift });
  return at;
}

function amountOf(isInverted = false): number {
  const { mode, strength } = useBrush.getState();
  return (mode === "thin") === isInverted ? strength : -strength;
}

function paint(press: PointerInput, built: BuiltCell): Drag | undefined {
  const { id: cellId, strokes = [] } = built.cell;
  if (strokes.length >= LIMITS.strokes) {
    notify("error", "The brush is full", `A cell can have ${LIMITS.strokes} strokes at most. Delete some.`);
    return undefined;
  }
  const { radius } = useBrush.getState();
  const stroke: Stroke = {
    id: newId("stroke"),
    name: numberedName("Stroke", strokes),
    points: [],
    radius,
    amount: amountOf(press.shift),
  };
  let points: Vec2[] = [];
  const drag = editDrag(stroke.amount < 0 ? "Thin cables" : "Add cables", (input) => {
    const [at, last] = [aim(input, built), points.at(-1)];
    const isNear = at && last && length2(at[0] - last[0], at[1] - last[1]) < radius / 3;
    if (!at || isNear || points.length >= LIMITS.strokePoints) return undefined;
    points = [...points, at];
    return addThing(cellId, "strokes", { ...stroke, points });
  });
  drag.update(press);
  return drag;
}

function Options(): ReactNode {
  const { mode, radius, strength } = useBrush();
  return (
    <Section title="Brush">
      <SegmentsField label="Cables" value={mode} options={MODES} onChange={(to) => useBrush.setState({ mode: to })} />
      <NumberField
        label="Brush radius"
        unit="m"
        value={radius}
        min={0.5}
        max={100}
        step={0.5}
        onChange={(to) => useBrush.setState({ radius: to })}
      />
      <NumberField
        label="Strength"
        value={strength}
        min={0.01}
        max={1}
        step={0.05}
        onChange={(to) => useBrush.setState({ strength: to })}
      />
      <Note>
        Drag over the ground. A stroke changes the mess of the automatic cables that pass over it. A mess of 1 has them
        all already.
      </Note>
    </Section>
  );
}

function Overlay({ built: { cell, layout } }: { built: BuiltCell }): ReactNode {
  const [{ radius }, { at, isInverted }] = [useBrush(), useAim()];
  return (
    <>
      {cell.strokes?.map((stroke) => (
        <StrokeMark key={stroke.id} stroke={stroke} ground={layout.ground} />
      ))}
      {at && (
        <Strokes
          lines={[circleAround(at, radius, layout.ground)]}
          color={strokeColor(amountOf(isInverted))}
          width={3}
        />
      )}
    </>
  );
}

export const tool: Tool = {
  id: "brush",
  label: "Brush cables in or out",
  icon: Brush,
  key: "A",
  group: "Cables",
  order: 45,
  subjects: ["cell"],
  hint: "Drag over the ground to add automatic cables there, or to thin them. Shift does the opposite.",
  Options,
  Overlay,
  hover: aim,
  press: paint,
};
