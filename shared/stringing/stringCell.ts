import type { CableChoice, Cell } from "../format/cell.ts";
import { compareText, sortedById } from "../format/ids.ts";
import { fixingsById, type Layout } from "../level/layout.ts";
import { type Cable, makeCable } from "./cable.ts";
import { findFault } from "./checks.ts";
import type { Pick as CablePick } from "./pick.ts";

export interface Stringing {
  /** What hangs in the cell, sorted by id. */
  cables: Cable[];
  /** What the pick tried and could not hang, each with its fault. */
  dropped: Cable[];
  /** What the designer ruled out. */
  banned: Cable[];
  /** Choices that name a fixing which is not there. */
  orphans: CableChoice[];
}

/** Thins a pick to the cell's `mess`, then applies the designer's choices. A choice never changes another cable. */
export function stringCell(
  cell: Pick<Cell, "mess" | "seed" | "cables">,
  layout: Layout,
  pick: CablePick,
  sagScale: number,
): Stringing {
  const chosen = new Map<string, Cable>();
  const orphans: CableChoice[] = [];
  for (const choice of sortedById(cell.cables)) {
    const [from, to] = [choice.from, choice.to].map((id) => fixingsById(layout).get(id));
    if (!from || !to) {
      orphans.push(choice);
      continue;
    }
    const cable: Cable = { ...makeCable(from, to, cell.seed), choice };
    if (!choice.banned) cable.fault = findFault(cable, layout, sagScale);
    if (!chosen.has(cable.id)) chosen.set(cable.id, cable);
  }

  const isAutomatic = (cable: Cable): boolean => cable.threshold <= cell.mess && !chosen.has(cable.id);
  const pinned = [...chosen.values()].filter(({ choice }) => !choice?.banned);
  return {
    cables: [...pick.cables.filter(isAutomatic), ...pinned].sort((p, q) => compareText(p.id, q.id)),
    dropped: pick.dropped.filter(isAutomatic),
    banned: [...chosen.values()].filter(({ choice }) => choice?.banned),
    orphans,
  };
}
