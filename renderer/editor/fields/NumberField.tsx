import { type ReactNode, useState } from "react";
import { LIMITS } from "../../../shared/format/limits.ts";
import { clamp, round } from "../../../shared/geometry/vector.ts";
import { Row } from "../../ui/Section.tsx";
import { TextInput } from "../../ui/TextInput.tsx";
import { parseNumber } from "../../ui/words.ts";

export interface NumberRange {
  min?: number;
  max?: number;
  /** What the arrow keys add. */
  step?: number;
  whole?: boolean;
}

interface Props extends NumberRange {
  label: string;
  value: number;
  mixed?: boolean;
  unit?: string;
  onChange(value: number): void;
}

export function NumberInput(props: Props & { narrow?: boolean; onFault?(fault: string | undefined): void }): ReactNode {
  const { value, min = -LIMITS.coordinate, max = LIMITS.coordinate, whole, step = whole ? 1 : 0.1, onChange } = props;
  const commit = (text: string): string | undefined => {
    const sum = parseNumber(text);
    if (sum === undefined) return "Type a number, or a sum such as 3*2.4.";
    // 3*2.4 is 7.199999999999999.
    const typed = Number(sum.toPrecision(14));
    if (whole && !Number.isInteger(typed)) return "Type a whole number.";
    if (typed < min || typed > max) return typed < min ? `The least is ${min}.` : `The most is ${max}.`;
    onChange(typed);
    return undefined;
  };
  const nudge = (steps: number): void => onChange(clamp(round(value + steps * step), min, max));
  return <TextInput {...props} value={String(round(value))} onCommit={commit} onStep={nudge} />;
}

/** `children` go after the input, such as a button. */
export function NumberField({
  children,
  about,
  ...props
}: Props & { about?: string; children?: ReactNode }): ReactNode {
  const [fault, setFault] = useState<string>();
  return (
    <Row label={props.label} about={about} fault={fault}>
      <NumberInput {...props} onFault={setFault} />
      {children}
    </Row>
  );
}

interface VectorProps<Vector> extends NumberRange {
  label: string;
  value: Vector;
  /** One letter for each number. */
  axes?: string;
  onChange(value: Vector): void;
}

export function VectorField<Vector extends number[]>({
  label,
  value,
  axes = "XYZ",
  onChange,
  ...range
}: VectorProps<Vector>): ReactNode {
  const [fault, setFault] = useState<string>();
  return (
    <Row label={label} fault={fault}>
      {[...axes].map((axis, index) => (
        <NumberInput
          key={axis}
          {...range}
          label={`${label} ${axis}`}
          value={value[index]}
          onFault={setFault}
          onChange={(number) => onChange(value.with(index, number) as Vector)}
        />
      ))}
    </Row>
  );
}
