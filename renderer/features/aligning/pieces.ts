import type { Piece } from "../../../shared/edits/align.ts";
import { include, noBounds } from "../../../shared/geometry/bounds.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { ridersOf } from "../../../shared/things/riders.ts";
import { memoizeLast } from "../../../shared/util/memoizeLast.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { isThing, namedGroupOf, selectedGroup, unlockedSelection } from "../../editor/state/group.ts";
import type { Selected } from "../../editor/state/view.ts";
import { useView } from "../../editor/state/view.ts";
import { useVisibility } from "../../editor/state/visibility.ts";
import { liveSelection, selectableOf } from "../../editor/tools/selectables.ts";

/** The selected things, with those of one named group taken as one. */
export function selectedPieces(built: BuiltCell, selection: readonly Selected[]): Piece[] {
  const sets = new Map<unknown, Selected[]>();
  const items = liveSelection(built, unlockedSelection(selection)).filter(isThing);
  const { buildings } = selectedGroup(items);
  const ids = new Set([...buildings, ...ridersOf(built.cell.buildings, buildings).map(({ id }) => id)]);
  // A prop goes with its building, and would otherwise be moved twice.
  const riders = new Set(built.cell.buildings.flatMap(({ id, on }) => (on !== undefined && ids.has(on) ? id : [])));
  for (const item of items.filter(({ kind, id }) => kind !== "building" || !riders.has(id))) {
    const key = namedGroupOf(item, built.cell) ?? item;
    sets.set(key, [...(sets.get(key) ?? []), item]);
  }
  return [...sets.values()].map((items) => ({
    group: selectedGroup(items),
    bounds: items
      .flatMap((item) => selectableOf(item).points(item, built) ?? [])
      .reduce((bounds, point) => include(bounds, point), noBounds()),
  }));
}

const countOf = memoizeLast((built: BuiltCell | undefined, selection: readonly Selected[], _locked: unknown): number =>
  built && selection.length > 1 ? selectedPieces(built, selection).length : 0,
);

export const pieceCount = (): number =>
  countOf(currentBuiltCell(), useView.getState().selection, useVisibility.getState().locked);
