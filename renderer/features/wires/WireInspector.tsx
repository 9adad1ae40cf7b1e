import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { type Edit, inSequence } from "../../../shared/edits/edit.ts";
import { changeWire, insertWirePoint, middleOf, moveWirePoint, removeWirePoint } from "../../../shared/edits/wires.ts";
import type { Wire } from "../../../shared/format/cell.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import { roundPoint } from "../../../shared/geometry/vector.ts";
import { wireSnags } from "../../../shared/problems/rules/runs.ts";
import { describeSnag } from "../../../shared/shapes/snags.ts";
import { count } from "../../../shared/util/count.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { ColorField } from "../../editor/fields/ColorField.tsx";
import { PointList } from "../../editor/fields/PointList.tsx";
import { heldBy, pointMovedTo } from "../../editor/fields/routePoints.ts";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { StretchList } from "../../editor/fields/StretchFields.tsx";
import { edit } from "../../editor/state/document.ts";
import { select } from "../../editor/state/view.ts";
import type { SelectionProps } from "../../editor/tools/selectable.ts";
import { Button } from "../../ui/Button.tsx";
import { CheckField } from "../../ui/choices.tsx";
import { common } from "../../ui/common.ts";
import { Section, Warning } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";

const SLIDERS = [
  { key: "gravity", label: "Gravity", range: [-10, 30], limits: [-1000, 1000], step: 0.1 },
  { key: "steps", label: "Steps", range: [1, 256], limits: [1, LIMITS.wireSteps], step: 1, whole: true },
  { key: "subSplines", label: "Sub-splines", range: [1, 12], limits: [1, LIMITS.wireStrands], step: 1, whole: true },
  { key: "sides", label: "Sides", range: [3, 16], limits: [3, LIMITS.sides], step: 1, whole: true },
  { key: "frequency", label: "Frequency", range: [0, 120], limits: [-10_000, 10_000], step: 0.5 },
  { key: "amplitude", label: "Amplitude", range: [0, 5], limits: [0, 100], step: 0.05 },
  { key: "radius", label: "Radius", range: [0.005, 0.1], limits: [0.001, 1], step: 0.001 },
] as const;

export function WireInspector({ selection, built }: SelectionProps): ReactNode {
  const { cell, layout, wires } = built;
  const shapes = wires.filter(({ wire }) => selection.some(({ id }) => id === wire.id));
  const [{ wire, anchors }] = shapes;
  const change = (values: Partial<Wire>): Edit =>
    inSequence(...shapes.map((shape) => changeWire(cell.id, shape.wire.id, values)));
  const buttons = (
    <>
      <Button
        look="icon"
        icon={Dices}
        label="Reroll the strands"
        onClick={() => edit("Reroll wire", change({ seed: (wire.seed + 1) % 2 ** 31 }))}
      />
      <ActionButton id="edit.delete" />
    </>
  );
  const snags = wireSnags(shapes[0], built);
  const positions = anchors.map((at = [0, 0, 0]) => at);
  return (
    <>
      <Section title={shapes.length > 1 ? count(shapes.length, "wire") : "Wire"} buttons={buttons}>
        {shapes.length === 1 && (
          <TextField
            label="Name"
            value={wire.name ?? ""}
            placeholder={wire.id}
            onChange={(name) => edit("Rename wire", change({ name: name || undefined }))}
          />
        )}
        {SLIDERS.map(({ key, ...slider }) => (
          <SliderField
            key={key}
            {...slider}
            {...common(shapes, (shape) => shape.wire[key])}
            toEdit={(value) => change({ [key]: value })}
          />
        ))}
        <ColorField
          label="Colour"
          {...common(shapes, (shape) => shape.wire.color)}
          toEdit={(color) => change({ color })}
        />
        <CheckField
          label="Pulse"
          {...common(shapes, (shape) => shape.wire.pulse)}
          onChange={(pulse) => edit("Change pulse", change({ pulse }))}
        />
      </Section>
      {shapes.length === 1 && (
        <StretchList
          cellId={cell.id}
          list="wires"
          route={wire}
          selected={selection[0]}
          detailsOf={(index) => {
            const snag = snags.get(index);
            return snag && <Warning>It {describeSnag(snag)}.</Warning>;
          }}
        />
      )}
      {shapes.length === 1 && (
        <PointList
          points={positions.map((at) => roundPoint(at, 2))}
          axes="XYZ"
          active={selection[0].point}
          note="Drag a ring to move a point, or a plus to add one. Ctrl lifts an end off surfaces, and sticks a middle point to them."
          captionOf={(index) => heldBy(wire.points[index], anchors[index] !== undefined, layout)}
          onMove={(index, to) =>
            edit(
              "Move wire point",
              moveWirePoint(cell.id, wire.id, index, pointMovedTo(wire.points[index], to, layout)),
            )
          }
          onInsert={(index) => {
            const middle = roundPoint(middleOf(wire, positions[index - 1], positions[index]), 3);
            edit("Add wire point", insertWirePoint(cell.id, wire.id, index, middle));
          }}
          onRemove={(index) => {
            edit("Delete point", removeWirePoint(cell.id, wire.id, index));
            select({ kind: "wire", id: wire.id });
          }}
        />
      )}
    </>
  );
}
