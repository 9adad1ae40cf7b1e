import type { ReactNode } from "react";
import { choosePole } from "../../../shared/edits/dressing.ts";
import type { Edit } from "../../../shared/edits/edit.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import { poleStemOf } from "../../../shared/format/links.ts";
import type { Vec2 } from "../../../shared/geometry/vector.ts";
import { round } from "../../../shared/geometry/vector.ts";
import { buildingNames } from "../../../shared/layout/names.ts";
import { choiceAbout } from "../../../shared/layout/poleChoices.ts";
import { count } from "../../../shared/util/count.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { VectorField } from "../../editor/fields/NumberField.tsx";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { edit } from "../../editor/state/document.ts";
import type { Selected } from "../../editor/state/view.ts";
import { select } from "../../editor/state/view.ts";
import type { SelectionProps } from "../../editor/tools/selectable.ts";
import { Button } from "../../ui/Button.tsx";
import { common } from "../../ui/common.ts";
import { Fact, Row, Section } from "../../ui/Section.tsx";
import { automaticPole, movePole } from "./automaticPoles.ts";
import { PoleRecipeField } from "./poleFields.tsx";

export function PoleInspector({ selection, built: { cell, layout } }: SelectionProps): ReactNode {
  const poles = selection.flatMap(({ id }) => automaticPole(id, layout) ?? []);
  const [pole] = poles;
  const choices = poles.map(({ id }) => choiceAbout(cell.poles, id));
  const choose = (values: Parameters<typeof choosePole>[2]): Edit =>
    inSequence(...poles.map(({ id }) => choosePole(cell.id, id, values)));
  const owner: Selected = {
    kind: pole.source.line === undefined ? "street" : "pole line",
    id: poleStemOf(pole.id)?.slice(1) ?? "",
  };
  return (
    <Section
      title={poles.length > 1 ? count(poles.length, "pole") : "Automatic pole"}
      buttons={<ActionButton id="edit.delete" />}
    >
      {poles.length === 1 && (
        <>
          <Fact label="Name">{buildingNames(layout).get(pole.id)}</Fact>
          <VectorField<Vec2>
            label="Position"
            axes="XZ"
            value={[round(pole.frame.at[0], 2), round(pole.frame.at[2], 2)]}
            onChange={(to) => edit("Move pole", movePole(cell.id, pole, to))}
          />
        </>
      )}
      <SliderField
        label="Turn"
        {...common(choices, (choice) => choice?.turn ?? 0)}
        range={[-180, 180]}
        limits={[-360, 360]}
        step={1}
        toEdit={(turn) => choose({ turn })}
      />
      <PoleRecipeField
        {...common(choices, (choice) => choice?.recipe)}
        onChange={(recipe) => edit("Swap pole", choose({ recipe }))}
      />
      <Row label="">
        <Button label={`Select its ${owner.kind === "street" ? "street" : "line"}`} onClick={() => select(owner)} />
      </Row>
      <Row label="">
        <Button
          label="Put back"
          disabled={!choices.some(Boolean)}
          onClick={() => edit("Put pole back", choose({ shift: undefined, turn: undefined, recipe: undefined }))}
        />
      </Row>
    </Section>
  );
}
