import type { ReactNode } from "react";
import { inSequence } from "../../../shared/edits/edit.ts";
import { changeFixing } from "../../../shared/edits/fixings.ts";
import { count } from "../../../shared/format/count.ts";
import { displayName } from "../../../shared/format/ids.ts";
import { FIXING_KINDS, type FixingKind } from "../../../shared/format/recipe.ts";
import { fixingsById } from "../../../shared/level/layout.ts";
import { ActionButton } from "../../actions/ActionButton.tsx";
import type { SelectionProps } from "../../selectables/selectable.ts";
import { edit } from "../../state/document.ts";
import { scopeOf, useView } from "../../state/view.ts";
import { SelectField } from "../../ui/choices.tsx";
import { Fact, Section } from "../../ui/Section.tsx";
import { metres, spelledOut } from "../../ui/words.ts";
import { ScopeField } from "./ScopeField.tsx";

const KINDS = FIXING_KINDS.map((value) => ({ value, label: spelledOut(value) }));

export function FixingInspector({ selection, scene: { layout, cell, stringing } }: SelectionProps): ReactNode {
  const scope = useView(scopeOf);
  const fixings = selection.flatMap(({ id }) => fixingsById(layout).get(id) ?? []);
  const [first] = fixings;
  const cables = stringing.cables.filter(({ from, to }) => fixings.includes(from) || fixings.includes(to));
  const setKind = (kind: FixingKind): void =>
    edit(
      "Change fixing’s kind",
      inSequence(...fixings.map((fixing) => changeFixing(cell.id, fixing, scope, { kind }).edit)),
    );
  return (
    <Section
      title={fixings.length > 1 ? count(fixings.length, "fixing") : "Fixing"}
      buttons={<ActionButton id="edit.delete" />}
    >
      <SelectField label="Kind" value={first.kind} options={KINDS} onChange={setKind} />
      {fixings.some(({ own }) => !own) && <ScopeField label="Changes" />}
      <Fact label="Belongs to">
        {first.own
          ? `${displayName(first.owner.source)} alone`
          : `The recipe ${displayName(first.owner.resolved.recipe)}`}
      </Fact>
      <Fact label="Height">{metres(first.at[1] - layout.ground(first.at[0], first.at[2]))}</Fact>
      <Fact label="Cables">{cables.length}</Fact>
    </Section>
  );
}
