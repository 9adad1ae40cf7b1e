import { Brush } from "lucide-react";
import type { ReactNode } from "react";
import { changeThing } from "../../../shared/edits/dressing.ts";
import type { Edit } from "../../../shared/edits/edit.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import type { Stroke } from "../../../shared/format/dressing.ts";
import { distanceToSegment } from "../../../shared/geometry/plan.ts";
import { hitGround } from "../../../shared/layout/surface.ts";
import { count } from "../../../shared/util/count.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { selectedThings } from "../../editor/state/group.ts";
import { slideDrag } from "../../editor/tools/groupDrag.ts";
import { onGround } from "../../editor/tools/planPoints.ts";
import type { Selectable, SelectionProps } from "../../editor/tools/selectable.ts";
import { common } from "../../ui/common.ts";
import { Section } from "../../ui/Section.tsx";
import { highlightColor } from "../../viewport/looks.ts";
import { StrokeMark } from "./StrokeMark.tsx";

function StrokeInspector({ selection, built }: SelectionProps): ReactNode {
  const { strokes } = selectedThings(built, selection);
  const change = (values: Partial<Stroke>): Edit =>
    inSequence(...strokes.map(({ id }) => changeThing(built.cell.id, "strokes", id, values)));
  return (
    <Section
      title={strokes.length > 1 ? count(strokes.length, "stroke") : "Stroke"}
      buttons={<ActionButton id="edit.delete" />}
    >
      <SliderField
        label="Amount"
        {...common(strokes, ({ amount }) => amount)}
        range={[-1, 1]}
        step={0.01}
        toEdit={(amount) => change({ amount })}
      />
      <SliderField
        label="Radius"
        unit="m"
        {...common(strokes, ({ radius }) => radius)}
        range={[0.5, 20]}
        limits={[0.1, 100]}
        step={0.5}
        toEdit={(radius) => change({ radius })}
      />
    </Section>
  );
}

export const selectable: Selectable = {
  kind: "stroke",
  noun: "stroke",
  icon: Brush,
  subjects: ["cell"],
  order: 57,
  // A stroke is not drawn until it is selected, so only then can it be hit.
  hitTest({ ray }, built) {
    const { strokes } = selectedThings(built);
    const at = strokes.length > 0 ? hitGround(built.layout.ground, ray)?.at : undefined;
    const found =
      at &&
      strokes.find(({ points, radius }) =>
        points.some((b, i) => distanceToSegment(at[0], at[2], points[i - 1] ?? b, b) < radius),
      );
    return found && { kind: "stroke", id: found.id };
  },
  points: ({ id }, { cell, layout }) =>
    findById(cell.strokes ?? [], id)?.points.map((at) => onGround(at, layout.ground)),
  drag(_, press, built) {
    const grip = hitGround(built.layout.ground, press.ray)?.at;
    return grip && slideDrag(grip, [0, 0, 0], built);
  },
  rename: ({ id }, name, { cell }) => changeThing(cell.id, "strokes", id, { name }),
  outline: {
    title: "Strokes",
    rows: ({ cell: { strokes = [] } }) =>
      strokes.map((stroke) => ({
        id: stroke.id,
        label: displayName(stroke),
        detail: stroke.amount < 0 ? "thins" : "adds",
      })),
  },
  Inspector: StrokeInspector,
  Highlight: ({ selection, built, faint }) =>
    selectedThings(built, selection).strokes.map((stroke) => (
      <StrokeMark key={stroke.id} stroke={stroke} ground={built.layout.ground} color={highlightColor(faint)} />
    )),
};
