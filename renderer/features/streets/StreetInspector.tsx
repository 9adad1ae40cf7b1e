import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { inSequence } from "../../../shared/edits/edit.ts";
import { changeStreet, insertStreetPoint, moveStreetPoint, removeStreetPoint } from "../../../shared/edits/streets.ts";
import type { Lining } from "../../../shared/layout/frontage.ts";
import { streetLength } from "../../../shared/layout/poles.ts";
import { count } from "../../../shared/util/count.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { runAction } from "../../editor/actions/table.ts";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { PointList } from "../../editor/fields/PointList.tsx";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { edit, useProject } from "../../editor/state/document.ts";
import { selectedThings } from "../../editor/state/group.ts";
import { select } from "../../editor/state/view.ts";
import { halfWay, STREET_WIDTHS } from "../../editor/tools/planPoints.ts";
import type { SelectionProps } from "../../editor/tools/selectable.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { SegmentsField, SelectField } from "../../ui/choices.tsx";
import { common } from "../../ui/common.ts";
import { Fact, Section } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { capitalised, metres } from "../../ui/words.ts";
import { chosenSource, liningSources, useLining } from "./lining.ts";
import { StreetPoles } from "./StreetPoles.tsx";

const SIDES = (["left", "both", "right"] as const).map((value) => ({ value, label: capitalised(value) }));

function LiningSection({ styleId }: { styleId: string }): ReactNode {
  const { sides, setback, gap, seed, source } = useLining();
  const sources = liningSources(useProject().recipes, styleId);
  const set = useLining.setState;
  return (
    <Section title="Buildings along it">
      <SelectField
        label="Use"
        value={chosenSource(sources, source)?.value ?? ""}
        options={sources}
        onChange={(next) => set({ source: next })}
      />
      <SegmentsField<Lining["sides"]>
        label="Side"
        value={sides}
        options={SIDES}
        onChange={(to) => set({ sides: to })}
      />
      <NumberField
        label="From kerb"
        unit="m"
        value={setback}
        min={0}
        max={50}
        step={0.5}
        onChange={(to) => set({ setback: to })}
      />
      <NumberField label="Gap" unit="m" value={gap} min={0} max={200} step={0.5} onChange={(to) => set({ gap: to })} />
      <NumberField label="Mix" value={seed} whole min={0} max={2 ** 31} onChange={(to) => set({ seed: to })}>
        <Button
          look="icon"
          icon={Dices}
          label="Line again with the next mix"
          onClick={() => {
            set({ seed: seed + 1 });
            runAction("street.lineAgain");
          }}
        />
      </NumberField>
      <ButtonRow>
        <ActionButton id="street.line" look="primary" />
        <ActionButton id="street.lineAgain" look="plain" />
      </ButtonRow>
    </Section>
  );
}

export function StreetInspector({ selection, built }: SelectionProps): ReactNode {
  const cellId = built.cell.id;
  const { streets } = selectedThings(built, selection);
  const [{ id, name, points }] = streets;
  const isSingle = streets.length === 1;
  return (
    <>
      <Section
        title={isSingle ? "Street" : count(streets.length, "street")}
        buttons={<ActionButton id="edit.delete" />}
      >
        {isSingle && (
          <TextField
            label="Name"
            value={name ?? ""}
            placeholder={id}
            onChange={(next) => edit("Rename street", changeStreet(cellId, id, { name: next || undefined }))}
          />
        )}
        <SliderField
          label="Width"
          unit="m"
          {...common(streets, (street) => street.width)}
          range={[2, 30]}
          limits={STREET_WIDTHS}
          step={0.5}
          toEdit={(next) => inSequence(...streets.map((street) => changeStreet(cellId, street.id, { width: next })))}
        />
        <Fact label="Length">{metres(streets.reduce((sum, street) => sum + streetLength(street), 0))}</Fact>
      </Section>
      <StreetPoles streets={streets} built={built} />
      <LiningSection styleId={built.style.id} />
      {isSingle && (
        <PointList
          points={points}
          axes="XZ"
          active={selection[0].point}
          note="Drag a ring to move a point, or a plus to add one. Drag the paving to move the street."
          onMove={(index, to) => edit("Move street point", moveStreetPoint(cellId, id, index, to))}
          onInsert={(index) =>
            edit("Add street point", insertStreetPoint(cellId, id, index, halfWay(points[index - 1], points[index])))
          }
          onRemove={(index) => {
            edit("Delete point", removeStreetPoint(cellId, id, index));
            select({ kind: "street", id });
          }}
        />
      )}
    </>
  );
}
