import type { ReactNode } from "react";
import { changeRecipe } from "../../../shared/edits/parts.ts";
import { count } from "../../../shared/format/count.ts";
import { buriedIn } from "../../../shared/level/partSolids.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { ActionButton } from "../../actions/ActionButton.tsx";
import { FixingLegend } from "../../recipes/FixingLegend.tsx";
import { RecipeKindField } from "../../recipes/RecipeKindField.tsx";
import { specimenOf } from "../../recipes/specimen.ts";
import { edit } from "../../state/document.ts";
import { select } from "../../state/view.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { Section } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import type { SubjectSection } from "../Inspector.tsx";

function RecipeSection({ scene }: { scene: Scene }): ReactNode {
  const { resolved, fixings } = specimenOf(scene);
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
