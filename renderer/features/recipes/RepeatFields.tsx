import { Grid2x2Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { boxOfPart, changePart } from "../../../shared/edits/parts.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { Part } from "../../../shared/format/recipe.ts";
import { alongAxis } from "../../../shared/geometry/bounds.ts";
import { round } from "../../../shared/geometry/vector.ts";
import type { ResolvedRecipe } from "../../../shared/layout/resolveRecipe.ts";
import { edit } from "../../editor/state/document.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { AmountField, AmountsField } from "./AmountField.tsx";
import css from "./recipes.module.css";

const ORDINALS = ["Repeat", "Second repeat", "Third repeat"];

export function RepeatFields({
  part,
  resolved: { recipe, parameters },
}: {
  part: Part;
  resolved: ResolvedRecipe;
}): ReactNode {
  const repeats = part.repeat ?? [];
  const set = (label: string, next: typeof repeats): void =>
    edit(label, changePart(recipe.id, part.id, { repeat: next.length > 0 ? next : undefined }));
  const add = (): void => {
    const size = boxOfPart(recipe, part)?.size ?? [1, 1, 1];
    const axis = (size[2] > size[0] && size[0] < 0.5 ? [2, 1, 0] : [0, 1, 2])[repeats.length];
    set("Add repeat", [...repeats, { count: 2, step: alongAxis(axis, round(size[axis] + 1)) }]);
  };
  return (
    <>
      {repeats.map((repeat, index) => {
        const name = ORDINALS[index];
        const change = (values: Partial<typeof repeat>): void =>
          set("Change repeat", repeats.with(index, { ...repeat, ...values }));
        return (
          <fieldset key={name} className={css.group} aria-label={name}>
            <AmountField
              label={`${name} count`}
              caption="Copies"
              value={repeat.count}
              parameters={parameters}
              whole
              min={0}
              max={LIMITS.repeat}
              onChange={(count) => change({ count })}
            >
              <Button
                look="icon"
                icon={X}
                label={`Remove ${name.toLowerCase()}`}
                onClick={() => set("Remove repeat", repeats.toSpliced(index, 1))}
              />
            </AmountField>
            <AmountsField
              label={`${name} step`}
              caption="Step"
              value={repeat.step}
              parameters={parameters}
              onChange={(step) => change({ step })}
            />
          </fieldset>
        );
      })}
      {repeats.length < ORDINALS.length && (
        <ButtonRow>
          <Button icon={Grid2x2Plus} label="Add repeat" onClick={add} />
        </ButtonRow>
      )}
    </>
  );
}
