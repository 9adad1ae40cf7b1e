import { type ReactNode, useState } from "react";
import { ExpressionError, evaluate } from "../../../shared/format/expression.ts";
import { type Amounts, shifted, usesParameters } from "../../../shared/format/formulas.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { Amount } from "../../../shared/format/recipe.ts";
import { round } from "../../../shared/geometry/vector.ts";
import type { Parameters } from "../../../shared/layout/resolveFixing.ts";
import { Row } from "../../ui/Section.tsx";
import { TextInput } from "../../ui/TextInput.tsx";
import { capitalised, parseNumber } from "../../ui/words.ts";
import css from "./recipes.module.css";

interface Props<Value> {
  label: string;
  value: Value;
  parameters: Parameters;
  min?: number;
  max?: number;
  step?: number;
  whole?: boolean;
  onChange(value: Value): void;
}

function resultOf(amount: Amount, parameters: Parameters): number | ExpressionError {
  try {
    return evaluate(amount, parameters);
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}

function AmountInput(props: Props<Amount> & { onFault(fault: string | undefined): void }): ReactNode {
  const {
    label,
    value,
    parameters,
    min = -LIMITS.size,
    max = LIMITS.size,
    whole,
    step = whole ? 1 : 0.1,
    onChange,
    onFault,
  } = props;
  function offer(amount: Amount): string | undefined {
    if (String(amount).length > LIMITS.expressionLength)
      return `A formula has at most ${LIMITS.expressionLength} characters.`;
    const result = resultOf(amount, parameters);
    if (typeof result !== "number")
      return capitalised(result.message.replace(`in "${amount}", `, "")).replace(/[^?]$/, "$&.");
    if (result < min || result > max) return result < min ? `The least is ${min}.` : `The most is ${max}.`;
    const isFormula = typeof amount === "string" && usesParameters(amount);
    if (whole && !isFormula && !Number.isInteger(result)) return "Type a whole number.";
    onChange(isFormula ? amount : round(result));
    return undefined;
  }
  return (
    <TextInput
      label={label}
      value={String(value)}
      onCommit={(text) => offer(parseNumber(text) ?? text.trim())}
      onFault={onFault}
      onStep={(steps) => offer(shifted(value, steps * step))}
    />
  );
}

/** Takes a number or a formula, and shows what a formula comes to. `children` go after it. */
export function AmountField({
  children,
  caption,
  ...props
}: Props<Amount> & { caption?: string; children?: ReactNode }): ReactNode {
  const [fault, setFault] = useState<string>();
  const result = resultOf(props.value, props.parameters);
  const isLong = String(props.value).length > 16;
  return (
    <div className={isLong ? css.long : undefined} title={isLong ? String(props.value) : undefined}>
      <Row label={caption ?? props.label} fault={fault}>
        <AmountInput {...props} onFault={setFault} />
        {typeof props.value === "string" && (
          <span className={css.result}>{typeof result === "number" ? round(result, 2) : "?"}</span>
        )}
        {children}
      </Row>
    </div>
  );
}

/** Three amounts: side by side while they are numbers, and a line each once a formula needs the room. */
export function AmountsField({
  label,
  caption = label,
  value,
  onChange,
  ...rest
}: Props<Amounts> & { caption?: string }): ReactNode {
  const [fault, setFault] = useState<string>();
  const axes = [..."XYZ"].map((axis, index) => ({
    axis,
    props: {
      ...rest,
      label: `${label} ${axis}`,
      value: value[index],
      onChange: (amount: Amount) => onChange(value.with(index, amount) as Amounts),
    },
  }));
  if (value.some((amount) => typeof amount === "string")) {
    return axes.map(({ axis, props }) => <AmountField key={axis} caption={`${caption} ${axis}`} {...props} />);
  }
  return (
    <Row label={caption} fault={fault}>
      {axes.map(({ axis, props }) => (
        <AmountInput key={axis} {...props} onFault={setFault} />
      ))}
    </Row>
  );
}
