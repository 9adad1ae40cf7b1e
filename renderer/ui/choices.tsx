import { RadioGroup } from "radix-ui";
import type { ReactNode } from "react";
import { MIXED } from "./common.ts";
import css from "./fields.module.css";
import { LongSelect } from "./LongSelect.tsx";
import { Row } from "./Section.tsx";

export interface Option<Value extends string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

export interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly Option<Value>[];
  /** The selected things differ in it, so no option is shown as chosen. */
  mixed?: boolean;
  onChange(value: Value): void;
}

const MOST_PLAIN_OPTIONS = 60;
/** No id can be this. */
const NO_OPTION = "/";

/** `children` go after the list, such as a button. */
export function SelectField<Value extends string>({
  label,
  value,
  options,
  mixed,
  onChange,
  about,
  children,
}: ChoiceProps<Value> & { about?: string; children?: ReactNode }): ReactNode {
  return (
    <Row label={label} about={about}>
      {options.length > MOST_PLAIN_OPTIONS ? (
        <LongSelect {...{ label, value, options, mixed, onChange }} />
      ) : (
        <select
          className={css.input}
          aria-label={label}
          value={mixed ? NO_OPTION : value}
          onChange={(event) => onChange(event.target.value as Value)}
        >
          {mixed && (
            <option value={NO_OPTION} disabled>
              {MIXED}
            </option>
          )}
          {!mixed && !options.some((option) => option.value === value) && (
            <option value={value}>{value} (missing)</option>
          )}
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
      {children}
    </Row>
  );
}

export function Segments<Value extends string>({
  label,
  value,
  options,
  mixed,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  return (
    <RadioGroup.Root
      className={css.segments}
      aria-label={label}
      value={mixed ? NO_OPTION : value}
      onValueChange={(next) => onChange(next as Value)}
    >
      {options.map((option) => (
        <RadioGroup.Item key={option.value} value={option.value} disabled={option.disabled}>
          {option.label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}

export function SegmentsField<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  return (
    <Row label={props.label}>
      <Segments {...props} />
    </Row>
  );
}

export function CheckField({
  label,
  value,
  mixed = false,
  onChange,
}: {
  label: string;
  value: boolean;
  mixed?: boolean;
  onChange(value: boolean): void;
}): ReactNode {
  return (
    <Row label={label}>
      <input
        type="checkbox"
        className={css.check}
        aria-label={label}
        checked={value && !mixed}
        ref={(input) => {
          if (input) input.indeterminate = mixed;
        }}
        onChange={(event) => onChange(event.target.checked)}
      />
    </Row>
  );
}
