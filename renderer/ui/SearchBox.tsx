import { Search } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import fields from "./fields.module.css";
import css from "./outliner.module.css";

interface Props {
  id?: string;
  label: string;
  value: string;
  onChange(value: string): void;
  /** What takes the focus on Enter or the down arrow. */
  results(): HTMLElement | null | undefined;
}

export function SearchBox({ id, label, value, onChange, results }: Props): ReactNode {
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === "Escape") {
      onChange("");
      event.currentTarget.blur();
    }
    if (event.key === "ArrowDown" || event.key === "Enter") {
      event.preventDefault();
      results()?.focus();
    }
  }
  return (
    <div className={css.search}>
      <Search size={14} />
      <input
        id={id}
        type="search"
        className={fields.input}
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
