import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { currentBuiltCell } from "../state/builtCell.ts";
import { isThing } from "../state/group.ts";
import { type Selected, useView } from "../state/view.ts";
import { liveSelection } from "../tools/selectables.ts";

export const hasBuiltCell = (): boolean => currentBuiltCell() !== undefined;
export const inCell = (): boolean => useView.getState().subject?.kind === "cell" && hasBuiltCell();

/** The selected things that are in the open cell now. */
export const selectedNow = (): Selected[] => (inCell() ? liveSelection(currentBuiltCell()).filter(isThing) : []);

/** An action's `run` that needs the built cell. */
export function withBuiltCell(run: (built: BuiltCell) => void): () => void {
  return () => {
    const built = currentBuiltCell();
    if (built) run(built);
  };
}
