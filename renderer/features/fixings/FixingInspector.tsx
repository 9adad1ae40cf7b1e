import type { ReactNode } from "react";
import { inSequence } from "../../../shared/edits/edit.ts";
import { changeFixing, scopeFor } from "../../../shared/edits/fixings.ts";
import { FIXING_KINDS, type FixingKind } from "../../../shared/format/recipe.ts";
import { findFixing } from "../../../shared/layout/layout.ts";
import { buriedIn } from "../../../shared/layout/partSolids.ts";
import { count } from "../../../shared/util/count.ts";
import { displayName } from "../../../shared/util/ids.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { edit } from "../../editor/state/document.ts";
import { scopeOf, useView } from "../../editor/state/view.ts";
import type { SelectionProps } from "../../editor/tools/selectable.ts";
import { SelectField } from "../../ui/choices.tsx";
import fields from "../../ui/fields.module.css";
import { Fact, Section } from "../../ui/Section.tsx";
import { metres, spelledOut } from "../../ui/words.ts";
import { cablesAt } from "../cables/index.ts";
import { EntryFields } from "./EntryFields.tsx";
import { ScopeField } from "./ScopeField.tsx";

const KINDS = FIXING_KINDS.map((value) => ({ value, label: spelledOut(value) }));

export function FixingInspector({ selection, built }: SelectionProps): ReactNode {
  const { layout, cell } = built;
  const scope = useView(scopeOf);
  const fixings = selection.flatMap(({ id }) => findFixing(layout, id) ?? []);
  const [first] = fixings;
  const cables = cablesAt(fixings, built);
  const setKind = (kind: FixingKind): void =>
    edit(
      "Change fixing’s kind",
      inSequence(...fixings.map((fixing) => changeFixing(cell.id, fixing, scope, { kind }).edit)),
    );
  const inCell = useView(({ subject }) => subject?.kind === "cell");
  const editsEntry =
    fixings.length === 1 && (first.own || (!first.owner.automatic && scopeFor(first, scope) === "recipe"));
  const inRow = first.owner.fixings.filter(({ local }) => local.source === first.local.source).length;
  const single = editsEntry && first.local.source.row ? `Row of ${inRow}` : "Fixing";
  const around = buriedIn(first.owner.resolved, first.local);
  return (
    <Section
      title={fixings.length > 1 ? count(fixings.length, "fixing") : single}
      buttons={["recipe.mirrorX", "recipe.mirrorZ", "edit.delete"].map((id) => <ActionButton key={id} id={id} />)}
    >
      {around && (
        <p className={fields.fault} role="alert">
          It is buried in “{displayName(around.source)}”, so no cable can leave it. Drag it onto a surface, or give it a
          larger offset.
        </p>
      )}
      <SelectField label="Kind" value={first.kind} options={KINDS} onChange={setKind} />
      {fixings.some(({ own }) => !own) && <ScopeField label="Changes" />}
      {editsEntry && <EntryFields cellId={cell.id} fixing={first} />}
      {inCell && (
        <Fact label="Belongs to">
          {first.own
            ? `${displayName(first.owner.source)} alone`
            : `The recipe ${displayName(first.owner.resolved.recipe)}`}
        </Fact>
      )}
      <Fact label="Height">{metres(first.at[1] - layout.ground(first.at[0], first.at[2]))}</Fact>
      {inCell && <Fact label="Cables">{cables.length}</Fact>}
    </Section>
  );
}
