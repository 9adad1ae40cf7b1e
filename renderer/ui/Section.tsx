import type { PointerEvent, ReactNode } from "react";
import css from "./fields.module.css";

export function Section({
  title,
  buttons,
  children,
}: {
  title: string;
  buttons?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={css.section} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {buttons}
      </header>
      {children}
    </section>
  );
}

/** The tooltip is set only on a clipped caption, since it would hide the row's own description. */
function titleIfCutOff({ currentTarget: caption }: PointerEvent<HTMLElement>): void {
  if (caption.scrollWidth > caption.clientWidth) caption.title = caption.textContent ?? "";
  else caption.removeAttribute("title");
}

interface RowProps {
  label: string;
  /** Its tooltip. */
  about?: string;
  fault?: string;
  children: ReactNode;
}

/** A caption and its controls. The controls carry their own accessible names. */
export function Row({ label, about, fault, children }: RowProps): ReactNode {
  return (
    <div className={css.row} title={about}>
      <span onPointerEnter={titleIfCutOff}>{label}</span>
      <div className={css.controls}>{children}</div>
      {fault && (
        <p className={css.fault} role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}

export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Row label={label}>
      <output className={css.value} aria-label={label}>
        {children}
      </output>
    </Row>
  );
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className={css.note}>{children}</p>;
}

export function Warning({ children }: { children: ReactNode }): ReactNode {
  return <p className={css.warning}>{children}</p>;
}
