import { ChevronDown, ChevronRight, type LucideIcon, TriangleAlert } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { useNaming } from "../../editor/state/subjects.ts";
import css from "../../ui/outliner.module.css";

export interface TreeItem {
  key: string;
  label: string;
  detail?: string;
  icon?: LucideIcon;
  faulty?: boolean;
  dimmed?: boolean;
  selected?: boolean;
  /** Set on a group's heading, to whether it is open. */
  expanded?: boolean;
  nested?: boolean;
  /** `name` is undefined if it was cleared. */
  rename?(name: string | undefined): void;
  /** Shown while the row is pointed at, or while they are pressed. */
  buttons?: ReactNode;
}

/** Names often differ only at their ends, so a long one loses its middle. */
const KEPT_AT_END = 5;

function Name({ label }: { label: string }): ReactNode {
  const letters = [...label];
  const cut = letters.length > 2 * KEPT_AT_END ? -KEPT_AT_END : letters.length;
  return (
    <span className={css.name} title={label}>
      <span>{letters.slice(0, cut).join("")}</span>
      {letters.slice(cut).join("")}
    </span>
  );
}

function NameInput({ item }: { item: TreeItem }): ReactNode {
  function finish({ value }: HTMLInputElement): void {
    useNaming.setState({ renaming: undefined });
    if (value !== item.label) item.rename?.(value.trim() || undefined);
  }
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    if (event.key === "Escape") event.currentTarget.value = item.label;
    event.currentTarget.closest<HTMLElement>("[role=tree]")?.focus();
  }
  return (
    <input
      // biome-ignore lint/a11y/noAutofocus: it appears only when the user asks to rename.
      autoFocus
      aria-label="New name"
      defaultValue={item.label}
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => finish(target)}
      onKeyDown={onKeyDown}
    />
  );
}

export function TreeRowContent({ item, isRenaming }: { item: TreeItem; isRenaming: boolean }): ReactNode {
  const Chevron = item.expanded ? ChevronDown : ChevronRight;
  const Icon = item.expanded !== undefined ? Chevron : item.faulty ? TriangleAlert : item.icon;
  return (
    <>
      {Icon && <Icon size={14} color={item.faulty ? "var(--error)" : undefined} />}
      {isRenaming ? (
        <NameInput item={item} />
      ) : (
        <>
          <Name label={item.label} />
          <small title={item.detail}>
            <span className={css.detail}>{item.detail}</span>
          </small>
          {item.buttons && <div className={css.rowButtons}>{item.buttons}</div>}
        </>
      )}
    </>
  );
}
