import type { ReactNode } from "react";
import { changeRecipe } from "../../../shared/edits/parts.ts";
import { buriedIn } from "../../../shared/layout/partSolids.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { count } from "../../../shared/util/count.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import type { SubjectSection } from "../../editor/fields/section.ts";
import { edit } from "../../editor/state/document.ts";
import { select } from "../../editor/state/view.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { Section } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { FixingLegend } from "./FixingLegend.tsx";
import { RecipeKindField } from "./RecipeKindField.tsx";
import { specimenOf } from "./specimen.ts";

function RecipeSection({ built }: { built: BuiltCell }): ReactNode {
  const { resolved, fixings } = specimenOf(built);
  const { id, name, kind } = resolved.recipe;
  const buried = fixings.filter(({ local }) => buriedIn(resolved, local));
  return (
    <Section title="Recipe">
      <TextField
        label="Recipe name"
        value={name ?? ""}
        placeholder={id}
        onChange={(next) => edit("Rename recipe", changeRecipe(id, { name: next || undefined }))}
      />
      <RecipeKindField
        value={kind}
        onChange={(next) => edit("Change recipe’s kind", changeRecipe(id, { kind: next }))}
      />
      <FixingLegend fixings={fixings} />
      <ButtonRow>
        <ActionButton id="recipe.suggestFixings" look="plain" />
        {buried.length > 0 && (
          <Button
            label={`Select ${count(buried.length, "buried fixing")}`}
            onClick={() => select(...buried.map((fixing) => ({ kind: "fixing", id: fixing.id })))}
          />
        )}
      </ButtonRow>
    </Section>
  );
}

export const section: SubjectSection = { subject: "recipe", order: 10, Component: RecipeSection };
