import type { ReactNode } from "react";
import { Modal } from "../../ui/Modal.tsx";
import { ProgressBar } from "../../ui/ProgressBar.tsx";
import { useOpening } from "./opening.ts";

const TITLE = "Opening the project";

/** It cannot be dismissed, since an edit to the project that is being left would be lost. */
export default function OpeningDialog(): ReactNode {
  const share = useOpening((opening) => opening.share);
  return (
    share !== undefined && (
      <Modal title={TITLE} width={340}>
        <ProgressBar label={TITLE} share={share} />
      </Modal>
    )
  );
}
