import type { ReactNode } from "react";
import { removeGroup } from "../../../shared/edits/remove.ts";
import type { Cell } from "../../../shared/format/cell.ts";
import { poleStemOf } from "../../../shared/format/links.ts";
import { count } from "../../../shared/util/count.ts";
import { displayName } from "../../../shared/util/ids.ts";
import { edit, useProject } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import { SelectField } from "../../ui/choices.tsx";
import { Row } from "../../ui/Section.tsx";

/** No id can be this. */
const USUAL = "//";

export function PoleRecipeField({
  value,
  mixed,
  onChange,
}: {
  value: string | undefined;
  mixed?: boolean;
  onChange(recipe: string | undefined): void;
}): ReactNode {
  const poles = useProject().recipes.filter(({ id, kind }) => kind === "pole" || id === value);
  return (
    <SelectField
      label="Pole"
      value={value ?? USUAL}
      mixed={mixed}
      options={[
        { value: USUAL, label: "The usual" },
        ...poles.map((recipe) => ({ value: recipe.id, label: displayName(recipe) })),
      ]}
      onChange={(recipe) => onChange(recipe === USUAL ? undefined : recipe)}
    />
  );
}

/** Puts back the poles of some streets or lines that were moved, swapped or removed. */
export function ChangedPoles({ owners, cell }: { owners: readonly { id: string }[]; cell: Cell }): ReactNode {
  const ids = (cell.poles ?? [])
    .filter(({ pole }) => owners.some(({ id }) => poleStemOf(pole) === `@${id}`))
    .map(({ id }) => id);
  if (ids.length === 0) return null;
  return (
    <Row label="">
      <Button
        label={`Put back ${count(ids.length, "changed pole")}`}
        onClick={() => edit("Put poles back", removeGroup(cell.id, { poles: ids }))}
      />
    </Row>
  );
}
