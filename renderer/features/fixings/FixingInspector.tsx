import type { ReactNode } from "react";
import { inSequence } from "../../../shared/edits/edit.ts";
import { changeFixing, scopeFor, spotOf } from "../../../shared/edits/fixings.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import { FIXING_KINDS, type FixingKind } from "../../../shared/format/recipe.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { roundPoint, subtract } from "../../../shared/geometry/vector.ts";
import { findFixing } from "../../../shared/layout/layout.ts";
import { buildingNames, fixingName } from "../../../shared/layout/names.ts";
import { buriedIn } from "../../../shared/layout/partSolids.ts";
import { isFound } from "../../../shared/layout/placeBuilding.ts";
import { fractionsInBox } from "../../../shared/layout/resolveFixing.ts";
import { count } from "../../../shared/util/count.ts";
import { displayName } from "../../../shared/util/ids.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { VectorField } from "../../editor/fields/NumberField.tsx";
import { edit } from "../../editor/state/document.ts";
import { scopeOf, useView } from "../../editor/state/view.ts";
import type { SelectionProps } from "../../editor/tools/selectable.ts";
import { SelectField } from "../../ui/choices.tsx";
import { common, MIXED } from "../../ui/common.ts";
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
  const single = editsEntry && first.local.source.row ? `Row of ${inRow}` : fixingName(first.owner, first.local.id);
  function moveTo(place: Vec3): void {
    const spot = spotOf(first);
    const at = roundPoint(fractionsInBox(spot.part, subtract(place, spot.offset)), 6);
    edit("Move fixing", changeFixing(cell.id, first, scope, { spot: { ...spot, at } }).edit);
  }
  const owners = common(fixings, (fixing) => {
    const name = buildingNames(layout).get(fixing.owner.id);
    if (isFound(fixing)) return `${name}, found on its surface`;
    return fixing.own ? `${name} alone` : `The recipe ${displayName(fixing.owner.resolved.recipe)}`;
  });
  const heights = common(fixings, ({ at }) => metres(at[1] - layout.ground(at[0], at[2])));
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
      <SelectField label="Kind" {...common(fixings, ({ kind }) => kind)} options={KINDS} onChange={setKind} />
      {fixings.some(({ own }) => !own) && <ScopeField label="Changes" />}
      {fixings.length === 1 && (
        <VectorField
          label="In metres"
          value={roundPoint(first.local.at, 3)}
          min={-LIMITS.size}
          max={LIMITS.size}
          onChange={moveTo}
        />
      )}
      {editsEntry && <EntryFields cellId={cell.id} fixing={first} />}
      {inCell && <Fact label="Belongs to">{owners.mixed ? MIXED : owners.value}</Fact>}
      <Fact label="Height">{heights.mixed ? MIXED : heights.value}</Fact>
      {inCell && <Fact label="Cables">{cables.length}</Fact>}
    </Section>
  );
}
