import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { currentBuiltCell } from "../state/builtCell.ts";
import { useView } from "../state/view.ts";
import { cancelDrag } from "../tools/interaction.ts";

export const inCell = (): boolean => useView.getState().subject?.kind === "cell" && currentBuiltCell() !== undefined;

/** An action's `run` that needs the built cell. A drag in progress is dropped first, since it began on an older document. */
export function withBuiltCell(run: (built: BuiltCell) => void): () => void {
  return () => {
    cancelDrag();
    const built = currentBuiltCell();
    if (built) run(built);
  };
}
