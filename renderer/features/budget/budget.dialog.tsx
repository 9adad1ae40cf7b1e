import type { ReactNode } from "react";
import { resetLimits, setLimits } from "../../../shared/edits/budget.ts";
import { COSTS, limitOf } from "../../../shared/pipeline/budget.ts";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { edit, useProject } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import { Modal } from "../../ui/Modal.tsx";
import { COST_LABELS, useBudgetView } from "./budget.ts";

const close = (): void => useBudgetView.setState({ editing: false });

function Limits(): ReactNode {
  const project = useProject();
  const buttons = (
    <>
      <Button label="Use the defaults" disabled={!project.budget} onClick={() => edit("Reset budget", resetLimits)} />
      <Button label="Done" look="primary" onClick={close} />
    </>
  );
  const description = "The most that one cell may cost your game. The limits are saved with the project.";
  return (
    <Modal title="Budget limits" description={description} width={340} buttons={buttons} onClose={close}>
      {COSTS.map((cost) => (
        <NumberField
          key={cost}
          label={COST_LABELS[cost]}
          value={limitOf(project, cost)}
          whole
          min={0}
          onChange={(limit) => edit("Change budget", setLimits({ [cost]: limit }))}
        />
      ))}
    </Modal>
  );
}

export default function BudgetDialog(): ReactNode {
  return useBudgetView((budget) => budget.editing) && <Limits />;
}
