import type { ReactNode } from "react";
import { type Edit, inSequence } from "../../../shared/edits/edit.ts";
import { SHAPE_NAMES } from "../../../shared/edits/newParts.ts";
import { boxOfPart, changePart, LEAST_SIZE } from "../../../shared/edits/parts.ts";
import { shiftedAll } from "../../../shared/format/formulas.ts";
import { modelOf, PART_SHAPES, type Part } from "../../../shared/format/recipe.ts";
import { scale } from "../../../shared/geometry/vector.ts";
import type { ResolvedRecipe } from "../../../shared/layout/resolveRecipe.ts";
import { DEFAULT_PART_COLOR } from "../../../shared/mesh/recipeMesh.ts";
import { count } from "../../../shared/util/count.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { ColorField } from "../../editor/fields/ColorField.tsx";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { edit } from "../../editor/state/document.ts";
import type { SelectionProps } from "../../editor/tools/selectable.ts";
import { CheckField, SegmentsField, SelectField } from "../../ui/choices.tsx";
import { common } from "../../ui/common.ts";
import fields from "../../ui/fields.module.css";
import { Fact, Section } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { AmountsField } from "./AmountField.tsx";
import { RepeatFields } from "./RepeatFields.tsx";
import { faultOf, partsAmong, specimenOf } from "./specimen.ts";

const AXIS_OPTIONS = (["x", "y", "z"] as const).map((value) => ({ value, label: value.toUpperCase() }));

function Form({ part, resolved }: { part: Part; resolved: ResolvedRecipe }): ReactNode {
  const { recipe, parameters } = resolved;
  const set = (label: string, values: Partial<Part>): void => edit(label, changePart(recipe.id, part.id, values));
  const shapes = PART_SHAPES.filter((shape) => shape !== "model" || part.model).map((value) => ({
    value,
    label: SHAPE_NAMES[value],
  }));
  const [model, box, leader] = [modelOf(part), boxOfPart(recipe, part), findById(recipe.parts, part.follows)];
  const fault = faultOf(resolved, part);
  return (
    <>
      {fault && (
        <p className={fields.fault} role="alert">
          {fault}
        </p>
      )}
      <TextField
        label="Part name"
        value={part.name ?? ""}
        placeholder={part.id}
        onChange={(name) => set("Rename part", { name: name || undefined })}
      />
      <SelectField
        label="Shape"
        value={part.shape}
        options={shapes}
        onChange={(shape) => set("Change shape", { shape, axis: undefined })}
      />
      {part.shape === "gable" && (
        <SegmentsField
          label="Ridge along"
          value={part.axis === "z" ? "z" : "x"}
          options={AXIS_OPTIONS.toSpliced(1, 1)}
          onChange={(axis) => set("Turn ridge", { axis })}
        />
      )}
      {part.shape === "cylinder" && (
        <SegmentsField
          label="Runs along"
          value={part.axis ?? "y"}
          options={AXIS_OPTIONS}
          onChange={(axis) => set("Turn cylinder", { axis })}
        />
      )}
      {model && <Fact label="File">{model}</Fact>}
      {leader && <Fact label="Follows">{displayName(leader)}</Fact>}
      <AmountsField
        label="Position"
        value={part.at}
        parameters={parameters}
        onChange={(at) => set("Move part", { at })}
      />
      <AmountsField
        label="Size"
        value={part.size}
        parameters={parameters}
        min={LEAST_SIZE}
        onChange={(size) => set("Resize part", { size })}
      />
      {!part.visible && part.collides && (
        <NumberField
          label="Bracket inset"
          value={part.inset ?? 0}
          min={0}
          max={10}
          step={0.05}
          onChange={(inset) => set("Change bracket inset", { inset: inset || undefined })}
        />
      )}
      {model && box && (
        <NumberField
          label="Model height"
          value={box.size[1]}
          min={0.1}
          max={1_000}
          step={0.5}
          onChange={(height) =>
            set("Scale model", { size: shiftedAll(part.size, scale(box.size, height / box.size[1] - 1)) })
          }
        />
      )}
    </>
  );
}

export function PartInspector({ selection, built }: SelectionProps): ReactNode {
  const { resolved } = specimenOf(built);
  const parts = partsAmong(resolved.recipe, selection);
  const [first] = parts;
  const toEdit = (values: Partial<Part>): Edit =>
    inSequence(...parts.map(({ id }) => changePart(resolved.recipe.id, id, values)));
  const buttons = ["recipe.duplicate", "recipe.mirrorX", "recipe.mirrorZ", "edit.delete"].map((id) => (
    <ActionButton key={id} id={id} />
  ));
  return (
    <Section title={parts.length > 1 ? count(parts.length, "part") : "Part"} buttons={buttons}>
      {parts.length === 1 && <Form part={first} resolved={resolved} />}
      {parts.some((part) => part.visible && !modelOf(part)) && (
        <>
          <ColorField
            label="Colour"
            {...common(parts, (part) => part.color ?? DEFAULT_PART_COLOR)}
            toEdit={(color) => toEdit({ color })}
          />
          <SliderField
            label="Night glow"
            {...common(parts, (part) => part.glow ?? 0)}
            range={[0, 3]}
            limits={[0, 10]}
            step={0.1}
            toEdit={(glow) => toEdit({ glow: glow || undefined })}
          />
        </>
      )}
      <CheckField
        label="Blocks cables"
        {...common(parts, (part) => part.collides)}
        onChange={(collides) => edit("Change collision", toEdit({ collides }))}
      />
      <CheckField
        label="Visible"
        {...common(parts, (part) => part.visible)}
        onChange={(visible) => edit(visible ? "Show part" : "Hide part", toEdit({ visible }))}
      />
      {parts.length === 1 && <RepeatFields part={first} resolved={resolved} />}
    </Section>
  );
}
