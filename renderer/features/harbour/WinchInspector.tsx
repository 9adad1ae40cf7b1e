import { Unlink } from "lucide-react";
import type { ReactNode } from "react";
import type { Edit } from "../../../shared/edits/edit.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import { changeWinch } from "../../../shared/edits/harbour.ts";
import { HARBOUR_LIMITS, type Winch } from "../../../shared/format/harbour.ts";
import { roundPoint } from "../../../shared/geometry/vector.ts";
import { springOf } from "../../../shared/harbour/winch.ts";
import { winchTop } from "../../../shared/pipeline/harbourOf.ts";
import { count } from "../../../shared/util/count.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { NumberField, VectorField } from "../../editor/fields/NumberField.tsx";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { edit } from "../../editor/state/document.ts";
import type { SelectionProps } from "../../editor/tools/selectable.ts";
import { Button } from "../../ui/Button.tsx";
import { common } from "../../ui/common.ts";
import { Fact, Note, Section } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { metres } from "../../ui/words.ts";
import { usePlayView } from "./play.ts";
import { heldAt } from "./winchSpot.ts";

const LOAD_SLIDERS = [
  { key: "load", label: "Load", range: [10, 2_000], limits: [0.1, 1_000_000], step: 10 },
  { key: "loadRadius", label: "Load radius", range: [0.1, 1.5], limits: [0.1, 10], step: 0.05 },
] as const;

const ROPE_SLIDERS = [
  { key: "speed", label: "Speed", range: [0.1, 8], limits: [0.01, 20], step: 0.1 },
  { key: "ropeRadius", label: "Rope radius", range: [0.005, 0.08], limits: [0.001, 0.5], step: 0.001 },
  { key: "density", label: "Density", range: [0, 10_000], limits: [0, 25_000], step: 50 },
  { key: "stretch", label: "Stretch", range: [0.001, 0.5], limits: [0.001, 5], step: 0.001 },
  { key: "dampingShare", label: "Damping share", range: [0, 2], limits: [0, 10], step: 0.01 },
] as const;

const amount = (value: number, unit: string, decimals = 0): string =>
  `${value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals })} ${unit}`;

/** The spring as it is now, which changes as the rope runs. */
function LiveSpring({ winch }: { winch: Winch }): ReactNode {
  const { length = winch.length, tension = 0 } = usePlayView((view) => findById(view.winches, winch.id)) ?? {};
  const { mass, stiffness, damping } = springOf(winch, length);
  return (
    <Section title="Spring">
      <Fact label="Rope out">{metres(length)}</Fact>
      <Fact label="Mass">{amount(mass, "kg", 1)}</Fact>
      <Fact label="Stiffness">{amount(stiffness, "N/m")}</Fact>
      <Fact label="Damping">{amount(damping, "N·s/m")}</Fact>
      <Fact label="Tension">{amount(tension, "N")}</Fact>
      <Note>Hold O to pay out and I to haul in. Drag the load to swing it.</Note>
    </Section>
  );
}

export function WinchInspector({ selection, built: { cell, layout } }: SelectionProps): ReactNode {
  const winches = selection.flatMap(({ id }) => findById(cell.winches ?? [], id) ?? []);
  const [winch] = winches;
  if (!winch) return null;
  const change = (values: Partial<Winch>): Edit =>
    inSequence(...winches.map(({ id }) => changeWinch(cell.id, id, values)));
  const { minLength, maxLength, building } = winch;
  const top = winchTop(winch, layout) ?? winch.at;
  const carrier = findById(cell.buildings, building);
  const sliders = (rows: typeof LOAD_SLIDERS | typeof ROPE_SLIDERS): ReactNode =>
    rows.map(({ key, ...slider }) => (
      <SliderField
        key={key}
        {...slider}
        {...common(winches, (each) => each[key])}
        toEdit={(value) => change({ [key]: value })}
      />
    ));
  if (winches.length > 1) {
    return (
      <Section title={count(winches.length, "winch", "winches")} buttons={<ActionButton id="edit.delete" />}>
        {sliders(LOAD_SLIDERS)}
        {sliders(ROPE_SLIDERS)}
      </Section>
    );
  }
  const buttons = (
    <>
      {building !== undefined && (
        <Button
          look="icon"
          icon={Unlink}
          label="Take it off its building"
          onClick={() => edit("Free winch", change(heldAt(top, undefined, layout)))}
        />
      )}
      <ActionButton id="edit.delete" />
    </>
  );
  return (
    <>
      <Section title="Winch" buttons={buttons}>
        <TextField
          label="Name"
          value={winch.name ?? ""}
          placeholder={winch.id}
          onChange={(name) => edit("Rename winch", change({ name: name || undefined }))}
        />
        {building !== undefined && (
          <Fact label="Carried by">{carrier ? displayName(carrier) : `${building} (missing)`}</Fact>
        )}
        <VectorField
          label="Position"
          value={roundPoint(top, 3)}
          onChange={(at) => edit("Move winch", change(heldAt(at, building, layout)))}
        />
        <SliderField
          label="Length"
          value={winch.length}
          range={[minLength, maxLength]}
          step={0.1}
          toEdit={(length) => change({ length })}
        />
        {sliders(LOAD_SLIDERS)}
      </Section>
      <LiveSpring winch={winch} />
      <Section title="Rope">
        <NumberField
          label="Shortest"
          value={minLength}
          min={0.1}
          max={maxLength}
          onChange={(value) => edit("Change shortest length", change({ minLength: value }))}
        />
        <NumberField
          label="Longest"
          value={maxLength}
          min={minLength}
          max={HARBOUR_LIMITS.rope}
          onChange={(value) => edit("Change longest length", change({ maxLength: value }))}
        />
        {sliders(ROPE_SLIDERS)}
      </Section>
    </>
  );
}
