import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import css from "../../ui/import.module.css";
import { ProgressBar } from "../../ui/ProgressBar.tsx";
import type { ImportStep } from "../state/imports.ts";

interface Props {
  onCancel(): void;
  onImport(onStep: (step: ImportStep) => void): void;
}

/** The progress is kept in here, so that a list or a preview beside the buttons does not redraw at each step. */
export function ImportButtons({ onCancel, onImport }: Props): ReactNode {
  const [step, setStep] = useState<ImportStep>();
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
      <Button label="Import" look="primary" disabled={step !== undefined} onClick={() => onImport(setStep)} />
    </>
  );
}
