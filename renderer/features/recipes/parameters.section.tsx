import { Plus, Settings2, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  addParameter,
  changeParameter,
  removeParameter,
  renameParameter,
  whyNotAParameterName,
} from "../../../shared/edits/parameters.ts";
import { buildingsOf } from "../../../shared/edits/project.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { Parameter, Recipe } from "../../../shared/format/recipe.ts";
import { clamp } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { count } from "../../../shared/util/count.ts";
import { freeId } from "../../../shared/util/freeId.ts";
import { findById } from "../../../shared/util/ids.ts";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import type { SubjectSection } from "../../editor/fields/section.ts";
import { currentProject, edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { Note, Row, Section } from "../../ui/Section.tsx";
import { TextInput } from "../../ui/TextInput.tsx";
import css from "./recipes.module.css";
import { recipeOf } from "./specimen.ts";

const USUAL: Parameter[] = [
  { id: "width", value: 6, min: 3, max: 20, step: 0.5 },
  { id: "floors", value: 2, min: 1, max: 10, step: 1 },
  { id: "depth", value: 8, min: 3, max: 20, step: 0.5 },
];

const rangeOf = ({ value, min, max }: Parameter): [number, number] => [
  min ?? Math.min(0, value),
  max ?? Math.max(20, value),
];

function remove(recipe: Recipe, { id, value }: Parameter): void {
  const overriding = buildingsOf(currentProject(), recipe.id).filter(({ parameters = {} }) =>
    Object.hasOwn(parameters, id),
  );
  const detail = `It was set on ${count(overriding.length, "placed building")}. Every building is now as it was with ${id} at ${value}.`;
  const before = currentProject();
  edit("Delete parameter", removeParameter(recipe.id, id));
  if (currentProject() === before)
    notify("warning", `“${id}” was not deleted`, `At ${value}, a size or a count that uses it is out of range.`);
  else if (overriding.length > 0) notify("done", `Deleted “${id}”`, detail);
}

function Settings({
  recipe,
  parameter,
  onRenamed,
}: {
  recipe: Recipe;
  parameter: Parameter;
  onRenamed(id: string): void;
}): ReactNode {
  const [fault, setFault] = useState<string>();
  const { id, value, step = 0.1 } = parameter;
  const [min, max] = rangeOf(parameter);
  const setRange = (from: number, to: number): void =>
    edit(
      "Change parameter’s range",
      changeParameter(recipe.id, id, { min: from, max: to, value: clamp(value, from, to) }),
    );
  const rename = (text: string): string | undefined => {
    const name = text.trim();
    const refusal = name === id ? undefined : whyNotAParameterName(recipe, name);
    if (refusal) return refusal;
    const before = currentProject();
    edit("Rename parameter", renameParameter(recipe.id, id, name));
    if (name !== id && currentProject() === before) return "That name would make a formula too long.";
    onRenamed(name);
    return undefined;
  };
  return (
    <fieldset className={css.group} aria-label={`Settings of ${id}`}>
      <Row label="Name" fault={fault}>
        <TextInput label="Parameter name" value={id} onCommit={rename} onFault={setFault} />
        <Button look="icon" icon={Trash2} label="Delete parameter" onClick={() => remove(recipe, parameter)} />
      </Row>
      <NumberField label="Least" value={min} max={max} step={step} onChange={(from) => setRange(from, max)} />
      <NumberField label="Most" value={max} min={min} step={step} onChange={(to) => setRange(min, to)} />
      <NumberField
        label="Step"
        value={step}
        min={0.001}
        onChange={(next) => edit("Change parameter’s step", changeParameter(recipe.id, id, { step: next }))}
      />
    </fieldset>
  );
}

function Parameters({ built }: { built: BuiltCell }): ReactNode {
  const recipe = recipeOf(built);
  const [open, setOpen] = useState<string>();
  const add = (): void => {
    const usual = USUAL.find(({ id }) => !findById(recipe.parameters, id));
    const parameter = usual ?? { id: freeId("amount", recipe.parameters, ""), value: 1, min: 0, max: 10, step: 0.1 };
    edit("Add parameter", addParameter(recipe.id, parameter));
    setOpen(parameter.id);
  };
  return (
    <Section title="Parameters" buttons={<Button look="icon" icon={Plus} label="Add parameter" onClick={add} />}>
      {recipe.parameters.flatMap((parameter) => {
        const { id, value, min = -LIMITS.coordinate, max = LIMITS.coordinate, step = 0.1 } = parameter;
        return [
          <div key={id} className={css.withButton}>
            <SliderField
              label={id}
              value={value}
              range={rangeOf(parameter)}
              limits={[min, max]}
              step={step}
              toEdit={(next) => changeParameter(recipe.id, id, { value: next })}
            />
            <Button
              look="icon"
              icon={Settings2}
              label={`Edit ${id}`}
              pressed={open === id}
              onClick={() => setOpen(open === id ? undefined : id)}
            />
          </div>,
          open === id && <Settings key="/settings" recipe={recipe} parameter={parameter} onRenamed={setOpen} />,
        ];
      })}
      <Note>
        Type a formula such as “{recipe.parameters[0]?.id ?? "floors"} * 3 + 1” in any size, position or count. Each
        placed building can have its own values.
      </Note>
    </Section>
  );
}

export const section: SubjectSection = { subject: "recipe", order: 20, Component: Parameters };
