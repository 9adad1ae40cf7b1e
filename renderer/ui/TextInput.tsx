import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { MIXED } from "./common.ts";
import css from "./fields.module.css";
import { Row } from "./Section.tsx";

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  narrow?: boolean;
  /** Shown after the value, such as "m". */
  unit?: string;
  /** The selected things differ in it, so it shows no value until one is typed. */
  mixed?: boolean;
  /** Takes the text, or returns why it cannot. */
  onCommit(text: string): string | undefined;
  /** Told the reason for a refusal, and undefined once it no longer holds. */
  onFault?(fault: string | undefined): void;
  /** The up and down keys, as 1 and -1, or ten times that with Shift. */
  onStep?(steps: number): void;
}

/** Commits on Enter or on leaving, so that typing a value is one undo step. Esc gives the old value back. */
export function TextInput({
  label,
  placeholder,
  narrow,
  unit,
  mixed,
  onCommit,
  onFault,
  onStep,
  ...given
}: Props): ReactNode {
  const value = mixed ? "" : given.value;
  const [draft, setDraft] = useState<string>();
  const [fault, setFault] = useState<string>();
  const leaving = useRef(false);
  const settle = (found: string | undefined): void => {
    setFault(found);
    onFault?.(found);
    if (!found) setDraft(undefined);
  };
  const commit = (): string | undefined => {
    const found = draft === undefined || draft === value ? undefined : onCommit(draft);
    settle(found);
    return found;
  };

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === "Escape") settle(undefined);
    if (event.key === "Escape" || (event.key === "Enter" && !commit())) {
      leaving.current = true;
      event.currentTarget.blur();
      leaving.current = false;
    }
    if (onStep && !mixed && (event.key === "ArrowUp" || event.key === "ArrowDown")) {
      event.preventDefault();
      settle(undefined);
      onStep((event.key === "ArrowUp" ? 1 : -1) * (event.shiftKey ? 10 : 1));
    }
  }

  const input = (
    <input
      className={narrow ? `${css.input} ${css.narrow}` : css.input}
      aria-label={label}
      aria-invalid={fault !== undefined}
      title={fault}
      value={draft ?? value}
      placeholder={mixed ? MIXED : placeholder}
      onChange={(event) => setDraft(event.target.value)}
      onFocus={(event) => event.target.select()}
      onBlur={() => leaving.current || commit()}
      onKeyDown={onKeyDown}
    />
  );
  return unit ? (
    <span className={css.withUnit} data-unit={unit}>
      {input}
    </span>
  ) : (
    input
  );
}

export function TextField(props: {
  label: string;
  value: string;
  placeholder?: string;
  onChange(text: string): void;
}): ReactNode {
  return (
    <Row label={props.label}>
      <TextInput {...props} onCommit={(text) => void props.onChange(text.trim())} />
    </Row>
  );
}
