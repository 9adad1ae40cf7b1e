import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import type { Option } from "../../ui/choices.tsx";
import css from "./compare.module.css";

interface Props<Value extends string> {
  label: string;
  options: readonly Option<Value>[];
  chosen: readonly Value[];

  onChange(chosen: Value[]): void;
}

/** Buttons of which at least one stays pressed. */
export function Choices<Value extends string>(props: Props<Value>): ReactNode {
  const { label, options, chosen, onChange } = props;
  const toggle = (value: Value): void => {
    const others = chosen.filter((other) => other !== value);
    if (others.length > 0) onChange(chosen.includes(value) ? others : [...chosen, value]);
  };
  return (
    <fieldset className={css.choices} aria-label={label}>
      {options.map((option) => (
        <Button
          key={option.value}
          look="tab"
          label={option.label}
          pressed={chosen.includes(option.value)}
          onClick={() => toggle(option.value)}
        />
      ))}
    </fieldset>
  );
}
