import { relinkBuilding } from "../../../shared/edits/relink.ts";
import { buildingsById } from "../../../shared/layout/layout.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { projectStore } from "../../editor/state/projectStore.ts";
import { SELECT_TOOL, useView } from "../../editor/state/view.ts";

/** `unmatched` is the id of the building whose cables wait for the designer to click another. */
export const useRelinking = projectStore<{ unmatched: string | undefined }>(() => ({ unmatched: undefined }));

export const stopRelinking = (): void => useRelinking.setState({ unmatched: undefined });

export function startRelinking(unmatched: string): void {
  useView.setState({ selection: [], tool: SELECT_TOOL });
  useRelinking.setState({ unmatched });
}

/** Takes the building that was just selected, or the one that a selected fixing is on. */
export function relinkToSelection(): void {
  const [{ unmatched }, [clicked], built] = [useRelinking.getState(), useView.getState().selection, currentBuiltCell()];
  if (unmatched === undefined || !clicked || !built || !["building", "fixing"].includes(clicked.kind)) return;
  const target = buildingsById(built.layout).get(clicked.id.split("/")[0]);
  if (!target || target.automatic || target.fixings.length === 0) {
    notify("warning", "Cables cannot be moved to that", "Click a building that has fixings.");
    return;
  }
  stopRelinking();
  edit("Relink", relinkBuilding(built.cell.id, unmatched, target.id));
}
