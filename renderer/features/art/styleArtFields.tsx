import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { firstSize } from "../../../shared/edits/art.ts";
import type { Edit } from "../../../shared/edits/edit.ts";
import { hangerModelFields, MOST_OTHER_MODELS, type OtherModel } from "../../../shared/format/art.ts";
import type { Bracket, Hanger } from "../../../shared/format/style.ts";
import { BACK } from "../../../shared/mesh/mounts.ts";
import { type FormExtension, Group } from "../../editor/fields/SchemaForm.tsx";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { useArtFiles } from "../../editor/state/artFiles.ts";
import { edit } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import { fileNameOf, importArt } from "./artImport.ts";
import { DropSlot } from "./DropSlot.tsx";
import { ModelFields } from "./ModelFields.tsx";

const MODEL_KEYS = Object.keys(hangerModelFields);
/** A model has its own materials. */
const PAINT_KEYS = ["color", "otherColors", "glows"];

function Weight({ value = 1, toEdit }: { value?: number; toEdit(change: { weight: number }): Edit }): ReactNode {
  return (
    <SliderField
      label="Weight"
      value={value}
      range={[0, 10]}
      limits={[0, 100]}
      step={0.5}
      toEdit={(weight) => toEdit({ weight })}
    />
  );
}

function RowOfModels({ row, toEdit }: { row: Hanger; toEdit(change: Partial<Hanger>): Edit }): ReactNode {
  const { otherModels = [] } = row;
  const setOthers = (others: OtherModel[]): Edit => toEdit({ otherModels: others.length > 0 ? others : undefined });
  // Several files in one drop come before this row has been drawn again.
  const added = [...otherModels];
  const add = (model: string): void => {
    const size = firstSize(row.size, useArtFiles.getState().library.get(model));
    if (added.length < MOST_OTHER_MODELS) added.push(size === row.size ? { model } : { model, size });
    edit("Add model to row", setOthers([...added]));
  };
  return (
    <>
      <ModelFields use={row} toEdit={toEdit} />
      {otherModels.length > 0 && <Weight value={row.weight} toEdit={toEdit} />}
      {otherModels.map((other, index) => {
        const label = `Model ${index + 2}`;
        const change = (values: Partial<OtherModel>): Edit =>
          setOthers(otherModels.with(index, { ...other, ...values }));
        const remove = (): void => edit("Remove model from row", setOthers(otherModels.toSpliced(index, 1)));
        const button = <Button look="icon" icon={X} label={`Remove ${fileNameOf(other.model)}`} onClick={remove} />;
        return (
          <Group key={label} label={label} buttons={button}>
            <ModelFields use={other} toEdit={change} />
            <Weight value={other.weight} toEdit={change} />
            <SliderField
              label="Own size"
              value={other.size ?? row.size}
              range={[0.02, 1.5]}
              step={0.01}
              toEdit={(size) => change({ size })}
            />
          </Group>
        );
      })}
      {row.model !== undefined && otherModels.length < MOST_OTHER_MODELS && (
        <DropSlot label="Another model in this row" kind="model" icon={Plus} onFile={(file) => importArt(file, add)} />
      )}
    </>
  );
}

/** Gives a hanger or a bracket of the kind "model" its own fields, in the form that is made from the style's schema. */
export const styleArtFields: FormExtension = ({ properties = {} }, value, toEdit) => {
  if (!("model" in properties)) return undefined;
  if (value.kind !== "model" && value.model === undefined) return { without: MODEL_KEYS };
  const change = (values: object): Edit => toEdit({ ...value, ...values });
  if (value.kind !== "model") {
    const forget = (): void =>
      edit("Remove model", change(Object.fromEntries(MODEL_KEYS.map((key) => [key, undefined]))));
    return { without: MODEL_KEYS, after: { kind: <Button label="Forget its model" icon={X} onClick={forget} /> } };
  }
  const fields =
    "otherModels" in properties ? (
      <RowOfModels row={value as Hanger} toEdit={change} />
    ) : (
      <ModelFields use={value as Bracket} usualHook={BACK} toEdit={change} />
    );
  return { without: [...MODEL_KEYS, ...PAINT_KEYS], after: { kind: fields } };
};
