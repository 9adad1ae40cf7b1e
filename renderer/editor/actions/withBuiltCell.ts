import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { currentBuiltCell } from "../state/builtCell.ts";
import { useView } from "../state/view.ts";

export const inCell = (): boolean => useView.getState().subject?.kind === "cell" && currentBuiltCell() !== undefined;

/** An action's `run` that needs the built cell. */
export function withBuiltCell(run: (built: BuiltCell) => void): () => void {
  return () => {
    const built = currentBuiltCell();
    if (built) run(built);
  };
}
