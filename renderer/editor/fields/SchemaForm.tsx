import { Plus, X } from "lucide-react";
import { createContext, Fragment, type ReactNode, useContext } from "react";
import type { Edit } from "../../../shared/edits/edit.ts";
import { Button } from "../../ui/Button.tsx";
import { CheckField, SelectField } from "../../ui/choices.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { capitalised, spelledOut } from "../../ui/words.ts";
import { edit } from "../state/document.ts";
import { ColorField } from "./ColorField.tsx";
import css from "./SchemaForm.module.css";
import { SliderField } from "./SliderField.tsx";
import { asSchema, boundsOf, initialValue, isColor, type Schema } from "./schema.ts";

interface Props<Value = unknown> {
  label: string;
  schema: Schema;
  value: Value;
  toEdit(value: Value): Edit;
}

type Values = Record<string, unknown>;

/** For an object anywhere in a form: the keys to leave out, and fields of its own to put after some key. */
export type FormExtension = (
  schema: Schema,
  value: Values,
  toEdit: (value: Values) => Edit,
) => { without: string[]; after?: Record<string, ReactNode> } | undefined;

export const ExtendForm = createContext<FormExtension | undefined>(undefined);

export function Group({
  label,
  buttons,
  children,
}: {
  label: string;
  buttons?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <fieldset className={css.group} aria-label={label}>
      <header>
        <span>{label}</span>
        {buttons}
      </header>
      {children}
    </fieldset>
  );
}

const addButton = (label: string, change: Edit): ReactNode => (
  <Button
    look="icon"
    icon={Plus}
    label={`Add ${label.toLowerCase()}`}
    onClick={() => edit(`Add ${label.toLowerCase()}`, change)}
  />
);

const removeButton = (label: string, change: Edit): ReactNode => (
  <Button
    look="icon"
    icon={X}
    label={`Remove ${label.toLowerCase()}`}
    onClick={() => edit(`Remove ${label.toLowerCase()}`, change)}
  />
);

function List({ label, schema, value, toEdit, remove }: Props<unknown[]> & { remove?: ReactNode }): ReactNode {
  const item = asSchema(schema.items);
  const singular = capitalised(label.replace(/^Other |s$/g, ""));
  const add =
    value.length < (schema.maxItems ?? Number.POSITIVE_INFINITY) &&
    addButton(singular, toEdit([...value, initialValue(item)]));
  return (
    <Group label={label} buttons={[add, remove].find(Boolean)}>
      {value.map((entry, index) => {
        const name = `${singular} ${index + 1}`;
        const removal = value.length > (schema.minItems ?? 0) && removeButton(name, toEdit(value.toSpliced(index, 1)));
        return (
          <Field
            key={name}
            label={name}
            schema={item}
            value={entry}
            toEdit={(next) => toEdit(value.with(index, next))}
            remove={removal}
          />
        );
      })}
    </Group>
  );
}

function Control({ label, schema, value, toEdit }: Props): ReactNode {
  const change = (next: unknown): void => edit(`Change ${label.toLowerCase()}`, toEdit(next));
  if (schema.enum) {
    const options = schema.enum.map((option) => ({ value: String(option), label: spelledOut(String(option)) }));
    return <SelectField label={label} value={String(value)} options={options} onChange={change} />;
  }
  if (typeof value === "number")
    return (
      <SliderField
        label={label}
        value={value}
        whole={schema.type === "integer"}
        {...boundsOf(schema)}
        toEdit={toEdit}
      />
    );
  if (typeof value === "boolean") return <CheckField label={label} value={value} onChange={change} />;
  if (isColor(schema)) return <ColorField label={label} value={String(value)} toEdit={toEdit} />;
  return <TextField label={label} value={String(value)} onChange={change} />;
}

function Field({ remove, ...props }: Props & { remove?: ReactNode }): ReactNode {
  const { label, schema, value, toEdit } = props;
  if (value === undefined) return <Group label={label} buttons={addButton(label, toEdit(initialValue(schema)))} />;
  if (Array.isArray(value)) return <List {...props} value={value} remove={remove} />;
  const [only, ...others] = Object.entries(schema.properties ?? {});
  // An object of one key, such as a palette's colour, needs no heading of its own.
  if (only && others.length === 0) {
    const [key, child] = only;
    const set = (next: unknown): Edit => toEdit({ ...(value as Values), [key]: next });
    return <Field label={label} schema={asSchema(child)} value={(value as Values)[key]} toEdit={set} remove={remove} />;
  }
  if (schema.type === "object") {
    return (
      <Group label={label} buttons={remove}>
        <SchemaForm schema={schema} value={value as Values} toEdit={toEdit} />
      </Group>
    );
  }
  return (
    <div className={css.control}>
      <Control {...props} />
      {remove}
    </div>
  );
}

/** Controls for an object, made from its JSON Schema, so that a new key needs no code here. */
export function SchemaForm({
  schema,
  value,
  toEdit,
  without = [],
}: Omit<Props<Values>, "label"> & { without?: string[] }): ReactNode {
  const extension = useContext(ExtendForm)?.(schema, value, toEdit);
  return Object.entries(schema.properties ?? {}).map(([key, given]) => {
    if (without.includes(key) || extension?.without.includes(key)) return null;
    const child = asSchema(given);
    const label = spelledOut(key).replace(/color/i, (word) => `${word[0]}olour`);
    const set = (next: unknown): Edit => toEdit({ ...value, [key]: next });
    const isOptional = !schema.required?.includes(key) && child.default === undefined;
    return (
      <Fragment key={key}>
        <div title={child.description}>
          <Field
            label={label}
            schema={child}
            value={value[key]}
            toEdit={set}
            remove={isOptional && removeButton(label, set(undefined))}
          />
        </div>
        {extension?.after?.[key]}
      </Fragment>
    );
  });
}
