import { Dices, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { type CellSettings, changeCell } from "../../../shared/edits/project.ts";
import { STATES } from "../../../shared/format/cell.ts";
import { allStyles, findStyle } from "../../../shared/layout/builtIn.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import type { SubjectSection } from "../../editor/fields/section.ts";
import { edit, useProject } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import { SelectField } from "../../ui/choices.tsx";
import { Row, Section } from "../../ui/Section.tsx";
import { capitalised } from "../../ui/words.ts";
import { useStyleEditor } from "./styleEditor.ts";

const STATE_OPTIONS = STATES.map((value) => ({ value, label: capitalised(value) }));

function Wiring({ built: { cell } }: { built: BuiltCell }): ReactNode {
  const { styles } = useProject();
  const editsStyle = useStyleEditor((editor) => editor.open);
  const set = (label: string, settings: CellSettings): void => edit(label, changeCell(cell.id, settings));
  const styleOptions = allStyles(styles).map(({ id, name }) => ({ value: id, label: name || capitalised(id) }));
  const anotherSeed = (): number => (Math.abs(cell.seed) + 1 + Math.floor(Math.random() * 9_999)) % 10_000;
  return (
    <Section title="Wiring">
      <SelectField
        label="Style"
        value={findStyle(styles, cell.style)?.id ?? cell.style}
        options={styleOptions}
        onChange={(style) => set("Change style", { style })}
      >
        <Button
          look="icon"
          icon={Pencil}
          label="Edit style"
          keys="Y"
          pressed={editsStyle}
          onClick={() => useStyleEditor.setState({ open: !editsStyle })}
        />
      </SelectField>
      <Row label="">
        <ActionButton id="style.new" look="plain" />
      </Row>
      <SliderField
        label="Mess"
        about="How many automatic cables there are, from none to a tangle."
        value={cell.mess}
        range={[0, 1]}
        step={0.01}
        toEdit={(mess) => changeCell(cell.id, { mess })}
      />
      <NumberField
        label="Seed"
        about="Another seed gives other automatic cables. Pinned and frozen ones stay."
        value={cell.seed}
        whole
        min={-(2 ** 31)}
        max={2 ** 32 - 1}
        onChange={(seed) => set("Change seed", { seed })}
      >
        <Button
          look="icon"
          icon={Dices}
          label="Try another seed"
          onClick={() => set("Change seed", { seed: anotherSeed() })}
        />
      </NumberField>
      <SelectField
        label="Game starts"
        about="The state that the game shows first. The tabs at the top only preview the states."
        value={cell.state}
        options={STATE_OPTIONS}
        onChange={(state) => set("Change starting state", { state })}
      />
    </Section>
  );
}

export const section: SubjectSection = { subject: "cell", order: 10, Component: Wiring };
