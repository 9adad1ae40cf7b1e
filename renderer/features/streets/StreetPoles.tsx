import type { ReactNode } from "react";
import type { Edit } from "../../../shared/edits/edit.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import { changeStreet } from "../../../shared/edits/streets.ts";
import type { Street } from "../../../shared/format/cell.ts";
import { POLE_SIDES } from "../../../shared/format/dressing.ts";
import { poleRowsOf } from "../../../shared/layout/poles.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { edit } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import { SegmentsField } from "../../ui/choices.tsx";
import { common } from "../../ui/common.ts";
import { Row, Section } from "../../ui/Section.tsx";
import { capitalised } from "../../ui/words.ts";
import { ChangedPoles } from "../poles/index.ts";

const SIDES = POLE_SIDES.map((value) => ({ value, label: capitalised(value) }));

export function StreetPoles({ streets, built: { cell, style } }: { streets: Street[]; built: BuiltCell }): ReactNode {
  const change = (values: NonNullable<Street["poles"]>): Edit =>
    inSequence(...streets.map(({ id, poles }) => changeStreet(cell.id, id, { poles: { ...poles, ...values } })));
  const rowsOf = (street: Street): ReturnType<typeof poleRowsOf> => poleRowsOf(street, style.poleEvery);
  const standing = streets.filter((street) => rowsOf(street).sides.length > 0);
  const reset = (): void =>
    edit(
      "Reset street’s poles",
      inSequence(...streets.map(({ id }) => changeStreet(cell.id, id, { poles: undefined }))),
    );
  return (
    <Section title="Its poles">
      <SegmentsField
        label="Poles on"
        {...common(streets, (street) => (standing.includes(street) ? (street.poles?.side ?? "left") : "none"))}
        options={SIDES}
        onChange={(side) => edit("Change street’s poles", change({ side }))}
      />
      {standing.length > 0 && (
        <SliderField
          label="Pole spacing"
          unit="m"
          {...common(standing, (street) => rowsOf(street).every)}
          range={[5, 60]}
          limits={[1, 1_000]}
          step={1}
          toEdit={(every) => change({ every })}
        />
      )}
      {streets.some(({ poles }) => poles) && (
        <Row label="">
          <Button label="As the style has them" onClick={reset} />
        </Row>
      )}
      <ChangedPoles owners={streets} cell={cell} />
    </Section>
  );
}
