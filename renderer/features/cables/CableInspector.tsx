import type { ReactNode } from "react";
import { type banCable, type ChoiceValues, chooseCable } from "../../../shared/edits/cables.ts";
import { type Edit, inSequence } from "../../../shared/edits/edit.ts";
import { round } from "../../../shared/geometry/vector.ts";
import { describeFault } from "../../../shared/stringing/cable.ts";
import { formIn, sagIn } from "../../../shared/stringing/states.ts";
import { count } from "../../../shared/util/count.ts";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { StyleField } from "../../editor/fields/StyleField.tsx";
import { edit } from "../../editor/state/document.ts";
import { useView } from "../../editor/state/view.ts";
import type { SelectionProps } from "../../editor/tools/selectable.ts";
import { CheckField, SegmentsField } from "../../ui/choices.tsx";
import { common } from "../../ui/common.ts";
import { Note, Section, Warning } from "../../ui/Section.tsx";
import { CableFacts } from "./CableFacts.tsx";
import { endsOf, findCable } from "./cables.ts";
import { CONTROLS } from "./controls.ts";
import { HungByHand } from "./HungByHand.tsx";

const CONTROL_OPTIONS = (["automatic", "pinned", "banned"] as const).map((value) => ({
  value,
  label: CONTROLS[value].label,
}));
// The pick leaves a frozen building alone, so "Auto" would only take the cable away.
const FROZEN_OPTIONS = [{ value: "frozen" as const, label: "Frozen" }, ...CONTROL_OPTIONS.slice(1)];
const FATES = [
  { value: "roll", label: "Chance" },
  { value: "break", label: "Breaks" },
  { value: "hold", label: "Holds" },
] as const;

export function CableInspector({ selection, built }: SelectionProps): ReactNode {
  const state = useView((view) => view.state);
  const known = selection.flatMap((item) => findCable(item, built) ?? []);
  const [{ cable, standing }] = known;
  const { choice, fault } = cable;
  const isFrozen = choice?.frozen === true;
  const forEach = (toEdit: typeof banCable): Edit =>
    inSequence(...known.map((each) => toEdit(built.cell.id, endsOf(each.cable), built.layout.buildings)));
  const choose = (values: ChoiceValues): Edit => forEach((cellId, ends) => chooseCable(cellId, ends, values));
  // A light needs a live end, whatever the seed.
  const setLight = (on: boolean): void =>
    edit("Change cable’s light", choose(on ? { light: true, fate: "break" } : { light: undefined }));
  const setFate = (fate: "roll" | "break" | "hold"): void =>
    edit(
      "Change cable’s fate",
      choose(fate === "break" ? { fate } : { fate: fate === "roll" ? undefined : fate, light: undefined }),
    );
  const setOwnSag = (on: boolean): void =>
    edit("Change cable’s sag", choose({ sag: on ? round(sagIn(cable, state, built.style.sagScale), 3) : undefined }));

  return (
    <Section title={known.length > 1 ? count(known.length, "cable") : `Cable · ${cable.kind}`}>
      {known.length === 1 && <CableFacts cable={cable} built={built} />}
      {fault && (
        <Warning>
          {standing === "dropped" ? "Dropped" : isFrozen ? "Frozen, but" : choice ? "Pinned, but" : "Kept, but"}:{" "}
          {describeFault(fault)}.
        </Warning>
      )}
      {isFrozen && (
        <Note>This cable is frozen with its building. Any choice here pins it, so that it outlives a thaw.</Note>
      )}
      <SegmentsField
        label="Control"
        {...common(known, (each) =>
          each.cable.choice?.frozen ? "frozen" : each.standing === "dropped" ? "automatic" : each.standing,
        )}
        options={isFrozen ? FROZEN_OPTIONS : CONTROL_OPTIONS}
        onChange={(control) => control === "frozen" || edit(CONTROLS[control].step, forEach(CONTROLS[control].toEdit))}
      />
      {standing !== "banned" && (
        <>
          <StyleField
            {...common(known, (each) => each.cable.choice?.style)}
            onChange={(style) => edit("Change cable’s style", choose({ style }))}
          />
          <SegmentsField
            label="When hit"
            {...common(known, (each) => each.cable.choice?.fate ?? "roll")}
            options={FATES}
            onChange={setFate}
          />
          <CheckField
            label="Own sag"
            {...common(known, (each) => each.cable.choice?.sag !== undefined)}
            onChange={setOwnSag}
          />
          {choice?.sag !== undefined && (
            <SliderField
              label="Sag %"
              {...common(known, (each) => round((each.cable.choice?.sag ?? 0) * 100, 2))}
              range={[0, 40]}
              limits={[0, 200]}
              step={0.1}
              toEdit={(percent) => choose({ sag: round(percent / 100) })}
            />
          )}
          <CheckField
            label="Gets a light"
            {...common(known, (each) => each.cable.choice?.light === true && formIn(each.cable, "broken") === "parted")}
            onChange={setLight}
          />
          {known.length === 1 && <HungByHand cable={cable} cellId={built.cell.id} />}
          {standing !== "pinned" && <Note>Any choice pins the cable, so that it outlives a new seed.</Note>}
        </>
      )}
    </Section>
  );
}
