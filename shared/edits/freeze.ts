import type { CableChoice } from "../format/cell.ts";
import { buildingOf } from "../format/links.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { freeId } from "../util/freeId.ts";
import { findById, sortedById } from "../util/ids.ts";
import { assign, type Edit, editCell } from "./edit.ts";

/** Stores these buildings' present cables as choices, with their seed, and stops the pick from giving them any more. */
export function freezeBuildings({ cell, stringing }: BuiltCell, buildingIds: readonly string[]): Edit {
  const ids = new Set(buildingIds);
  const cables = stringing.cables.filter(
    ({ from, to, run, line }) => run === undefined && !line && (ids.has(from.owner.id) || ids.has(to.owner.id)),
  );
  const taken = new Set(cell.cables.map(({ id }) => id));
  // Not a random id, so that two people who freeze one cable write one entry.
  const idFor = (wanted: string): string => (taken.has(wanted) ? freeId(wanted, cell.cables) : wanted);
  const added = cables
    .filter(({ choice }) => !choice)
    .map(
      ({ id, from, to }): CableChoice => ({
        id: idFor(`cable-${id}`),
        from: from.id,
        to: to.id,
        frozen: true,
        seed: cell.seed,
      }),
    );
  return editCell(cell.id, (draft) => {
    for (const { choice } of cables) {
      if (choice && choice.seed === undefined) assign(findById(draft.cables, choice.id), { seed: cell.seed });
    }
    if (added.length > 0) draft.cables = sortedById([...draft.cables, ...added]);
    assign(draft, { frozen: [...new Set([...(draft.frozen ?? []), ...ids])].sort() });
  });
}

/**
 * Lets the pick string these buildings again. A cable stays while either end is frozen, or if it was chosen by hand.
 */
export const thawBuildings = (cellId: string, buildingIds: readonly string[]): Edit =>
  editCell(cellId, (cell) => {
    const thawed = new Set(buildingIds);
    const frozen = cell.frozen?.filter((id) => !thawed.has(id)) ?? [];
    if (frozen.length === (cell.frozen?.length ?? 0)) return;
    const stays = new Set(frozen);
    cell.cables = cell.cables.filter(
      (choice) => !choice.frozen || stays.has(buildingOf(choice.from)) || stays.has(buildingOf(choice.to)),
    );
    assign(cell, { frozen: frozen.length > 0 ? frozen : undefined });
  });
