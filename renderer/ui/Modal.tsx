import { Dialog } from "radix-ui";
import type { ReactNode } from "react";
import css from "./Modal.module.css";

interface Props {
  title: string;
  description?: string;
  width?: number;
  /** The last one has the focus at first, unless the body has a field. */
  buttons?: ReactNode;
  children?: ReactNode;
  /** Leave it out for a dialog that cannot be dismissed. */
  onClose?(): void;
}

/** Open for as long as it is rendered. */
export function Modal({ title, description, width = 440, buttons, children, onClose }: Props): ReactNode {
  const focusFirst = (event: Event): void => {
    const content = event.target as HTMLElement;
    const first =
      content.querySelector<HTMLElement>("input:not([type=checkbox])") ??
      content.querySelector<HTMLElement>("footer > :last-child");
    if (first) event.preventDefault();
    first?.focus();
  };
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className={css.overlay} />
        <Dialog.Content
          className={css.content}
          style={{ width }}
          onOpenAutoFocus={focusFirst}
          {...(description ? {} : { "aria-describedby": undefined })}
        >
          <Dialog.Title>{title}</Dialog.Title>
          {description && <Dialog.Description className={css.description}>{description}</Dialog.Description>}
          {children && <div className={css.body}>{children}</div>}
          {buttons && <footer>{buttons}</footer>}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
