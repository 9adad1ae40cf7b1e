import type { CableChoice, Cell } from "../format/cell.ts";
import { sortedById } from "../format/ids.ts";
import { pointAt } from "../geometry/catenary.ts";
import { mix } from "../geometry/vector.ts";
import { findFixing, type Layout } from "../level/layout.ts";
import type { Fixing } from "../level/placeBuilding.ts";
import { clearZoneCrossed, type Outline, outlinesOf, zoneAt } from "../level/zones.ts";
import { byId, type Cable, makeCable } from "./cable.ts";
import { findFault } from "./checks.ts";
import type { Pick as CablePick } from "./proposals.ts";
import { curveIn } from "./states.ts";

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

export type Wishes = Pick<Cell, "mess" | "seed" | "cables" | "zones" | "frozen">;

/** The chosen cables, by the id that the pick would give their pair. */
function chosenCables(
  { cables, seed }: Wishes,
  layout: Layout,
  sagScale: number,
  orphans: CableChoice[],
): Map<string, Cable> {
  const chosen = new Map<string, Cable>();
  for (const choice of sortedById(cables)) {
    const [from, to] = [choice.from, choice.to].map((id) => findFixing(layout, id));
    if (!from || !to) {
      orphans.push(choice);
      continue;
    }
    const cable: Cable = { ...makeCable(from, to, choice.seed ?? seed), choice };
    if (!choice.banned) cable.fault = findFault(cable, layout, sagScale);
    const pair = makeCable(from, to, seed).id;
    if (!chosen.has(pair)) chosen.set(pair, cable);
  }
  return chosen;
}

function withZoneState(cable: Cable, outlines: readonly Outline[]): Cable {
  const state = zoneAt(outlines, "state", mix(cable.from.at, cable.to.at, 0.5))?.state;
  return state ? { ...cable, state } : cable;
}

function withZoneFault(cable: Cable, outlines: readonly Outline[], sagScale: number): Cable {
  const crossed = clearZoneCrossed(outlines, cable.from.at, cable.to.at);
  if (!crossed) return cable;
  const at = pointAt(curveIn(cable, "broken", sagScale), crossed.share);
  return { ...cable, fault: { reason: "keptClear", at, zone: crossed.zone } };
}

/**
 * Thins a pick by `mess`, zones and frozen buildings, and applies the designer's choices.
 * All of these only add or take away cables: none makes the pick choose again.
 */
export function stringCell(wishes: Wishes, layout: Layout, pick: CablePick, sagScale: number): Stringing {
  const orphans: CableChoice[] = [];
  const chosen = chosenCables(wishes, layout, sagScale, orphans);
  const outlines = wishes.zones ? outlinesOf(wishes.zones) : [];
  const frozen = new Set(wishes.frozen);
  const messAt = ({ at, owner }: Fixing): number =>
    frozen.has(owner.id) ? 0 : (zoneAt(outlines, "mess", at)?.mess ?? wishes.mess);
  const isUniform = outlines.length === 0 && frozen.size === 0;
  const isWanted = ({ id, threshold, from, to }: Cable): boolean =>
    threshold <= (isUniform ? wishes.mess : Math.min(messAt(from), messAt(to))) &&
    (chosen.size === 0 || !chosen.has(id));

  let automatic = pick.cables.filter(isWanted);
  let dropped = pick.dropped.filter(isWanted);
  if (outlines.length > 0) {
    const judged = automatic.map((cable) => withZoneFault(cable, outlines, sagScale));
    automatic = judged.filter(({ fault }) => !fault);
    dropped = [...dropped, ...judged.filter(({ fault }) => fault)];
  }
  const pinned = [...chosen.values()].filter(({ choice }) => !choice?.banned);
  const cables = pinned.length > 0 ? [...automatic, ...pinned].sort(byId) : automatic;
  return {
    cables: outlines.length > 0 ? cables.map((cable) => withZoneState(cable, outlines)) : cables,
    dropped,
    banned: [...chosen.values()].filter(({ choice }) => choice?.banned),
    orphans,
  };
}
