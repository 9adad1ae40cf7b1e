import type { ReactNode } from "react";
import type { ImportStep } from "../state/imports.ts";
import { Button } from "../ui/Button.tsx";
import { ProgressBar } from "../ui/ProgressBar.tsx";
import css from "./import.module.css";

interface Props {
  /** Set while the import runs. */
  step: ImportStep | undefined;
  onCancel(): void;
  onImport(): void;
}

export function ImportButtons({ step, onCancel, onImport }: Props): ReactNode {
  return (
    <>
      {step && (
        <div className={css.step}>
          <span>{step.label}</span>
          <small>{step.share !== undefined && `${Math.floor(step.share * 100)}%`}</small>
          <ProgressBar label={step.label} share={step.share} />
        </div>
      )}
      <Button label="Cancel" onClick={onCancel} />
      <Button label="Import" look="primary" disabled={step !== undefined} onClick={onImport} />
    </>
  );
}
