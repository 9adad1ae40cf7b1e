import type { Zone } from "../../../shared/format/cell.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { type Selected, useView } from "../../editor/state/view.ts";

export const selectedZones = (
  { cell }: BuiltCell,
  selection: readonly Selected[] = useView.getState().selection,
): Zone[] => cell.zones?.filter((zone) => selection.some(({ kind, id }) => kind === "zone" && id === zone.id)) ?? [];
