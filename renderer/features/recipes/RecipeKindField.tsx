import type { ReactNode } from "react";
import { RECIPE_KINDS, type RecipeKind } from "../../../shared/format/recipe.ts";
import { SegmentsField } from "../../ui/choices.tsx";
import { Note } from "../../ui/Section.tsx";
import { capitalised } from "../../ui/words.ts";

const OPTIONS = RECIPE_KINDS.map((value) => ({ value, label: capitalised(value) }));

const MEANINGS: Record<RecipeKind, string> = {
  building: "Takes spans from buildings and drops from poles.",
  pole: "Carries lines to poles and drops to buildings.",
  prop: "Blocks cables and holds wires, but gets no automatic cables.",
};

export function RecipeKindField({
  value,
  onChange,
}: {
  value: RecipeKind;
  onChange(kind: RecipeKind): void;
}): ReactNode {
  return (
    <>
      <SegmentsField label="Recipe kind" value={value} options={OPTIONS} onChange={onChange} />
      <Note>{MEANINGS[value]}</Note>
    </>
  );
}
