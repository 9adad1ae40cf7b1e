import type { ReactNode } from "react";
import { changeEntry } from "../../../shared/edits/fixingEntries.ts";
import { partOf } from "../../../shared/edits/fixings.ts";
import type { RecipeFixing } from "../../../shared/format/recipe.ts";
import type { Fixing } from "../../../shared/layout/placeBuilding.ts";
import { edit } from "../../editor/state/document.ts";
import { select } from "../../editor/state/view.ts";
import { AmountField, AmountsField } from "../recipes/index.ts";

/** The numbers of the entry that a fixing comes from. Places are fractions of the part's box. */
export function EntryFields({ cellId, fixing }: { cellId: string; fixing: Fixing }): ReactNode {
  const { at, offset = [0, 0, 0], row } = fixing.local.source;
  const { parameters } = fixing.owner.resolved;
  const set = (label: string, values: Partial<RecipeFixing>): void => edit(label, changeEntry(cellId, fixing, values));
  const setRow = (label: string, values: Partial<NonNullable<typeof row>>): void => {
    set(label, { row: row && { ...row, ...values } });
    // Select the row's first fixing, which is still there whatever the row's new length.
    select({ kind: "fixing", id: `${fixing.owner.id}/${partOf(fixing).id}/${fixing.local.source.id}` });
  };
  return (
    <>
      {row && (
        <AmountField
          label="Spacing"
          value={row.spacing}
          parameters={parameters}
          min={0.05}
          onChange={(spacing) => setRow("Change spacing", { spacing })}
        />
      )}
      <AmountsField
        label={row ? "Row start" : "On part"}
        value={at}
        parameters={parameters}
        step={0.01}
        onChange={(next) => set("Move fixing", { at: next })}
      />
      {row && (
        <AmountsField
          label="Row end"
          value={row.to}
          parameters={parameters}
          step={0.01}
          onChange={(to) => setRow("Move row’s end", { to })}
        />
      )}
      <AmountsField
        label="Offset"
        value={offset}
        parameters={parameters}
        step={0.05}
        onChange={(next) => set("Move fixing", { offset: next })}
      />
    </>
  );
}
