import type { LucideIcon } from "lucide-react";
import { Tooltip } from "radix-ui";
import type { MouseEvent, ReactNode } from "react";
import css from "./Button.module.css";

export type ButtonLook = "icon" | "plain" | "primary" | "tab";

interface Props {
  label: string;
  icon?: LucideIcon;
  look?: ButtonLook;
  /** A shortcut, for the tip. */
  keys?: string;
  /** A sentence for the tip, under the label. */
  tip?: string;
  tipSide?: "top" | "right" | "bottom" | "left";
  disabled?: boolean;
  pressed?: boolean;
  onClick(): unknown;
}

export function Button({
  label,
  icon: Icon,
  look = "plain",
  keys,
  tip,
  tipSide = "bottom",
  disabled,
  pressed,
  onClick,
}: Props): ReactNode {
  const click = (event: MouseEvent<HTMLButtonElement>): void => {
    // After a mouse click, Space and the arrows should go back to being shortcuts.
    if (event.detail > 0 && !event.currentTarget.closest("[role=dialog]")) event.currentTarget.blur();
    onClick();
  };
  const button = (
    <button
      type="button"
      className={css.button}
      data-look={look}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={click}
    >
      {Icon && <Icon size={look === "icon" ? 16 : 14} />}
      {look !== "icon" && label}
      {look === "tab" && keys && <small>{keys}</small>}
    </button>
  );
  if (look === "tab" || (look !== "icon" && !keys)) return button;
  return (
    <Tooltip.Root disableHoverableContent>
      <Tooltip.Trigger asChild>{button}</Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className={css.tip} side={tipSide} sideOffset={6}>
          {label} {keys && <kbd>{keys}</kbd>}
          {tip && <p>{tip}</p>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}

export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={css.row}>{children}</div>;
}
