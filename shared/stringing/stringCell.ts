import { type Cell, STATES } from "../format/cell.ts";
import { unionOf } from "../geometry/bounds.ts";
import { pointAt } from "../geometry/catenary.ts";
import { mix } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import type { Fixing } from "../layout/placeBuilding.ts";
import { clearZoneCrossed, type Outline, outlinesOf, zoneAt } from "../layout/zones.ts";
import { sameItems } from "../util/differences.ts";
import { compareText } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import { byId, type Cable, makeCable } from "./cable.ts";
import type { Chosen } from "./chosen.ts";
import { boundsOfEnds, type CablesBySquare } from "./squares.ts";
import { curveIn } from "./states.ts";
import { type CableLists, type Square, Stringing } from "./stringing.ts";

export interface CableFilter extends Pick<Cell, "mess" | "seed" | "zones" | "frozen"> {
  sagScale: number;
}

const NONE: readonly Cable[] = [];

/** By the id that the pick would give their pair. Of two choices for one pair, the first by id counts. */
function byPair(chosen: readonly Cable[], seed: number): Map<string, Cable> {
  const pairs = new Map<string, Cable>();
  for (const cable of chosen) {
    const pair = makeCable(cable.from, cable.to, seed).id;
    const rival = pairs.get(pair)?.choice;
    if (!rival || compareText(cable.choice?.id ?? "", rival.id) < 0) pairs.set(pair, cable);
  }
  return pairs;
}

/** Gives the same object each time, since meshes are cached by the identity of their cables. */
const HELD_IN = new Map(STATES.map((state) => [state, memoize((cable: Cable): Cable => ({ ...cable, state }))]));

function withZoneState(cable: Cable, outlines: readonly Outline[]): Cable {
  const state = zoneAt(outlines, "state", mix(cable.from.at, cable.to.at, 0.5))?.state;
  return (state && HELD_IN.get(state)?.(cable)) ?? cable;
}

function withZoneFault(cable: Cable, outlines: readonly Outline[], sagScale: number): Cable {
  const crossed = clearZoneCrossed(outlines, cable.from.at, cable.to.at);
  if (!crossed) return cable;
  const at = pointAt(curveIn(cable, "broken", sagScale), crossed.share);
  return { ...cable, fault: { reason: "keptClear", at, zone: crossed.zone } };
}

const frozenIn = memoize(({ frozen }: CableFilter) => new Set(frozen));

/**
 * Thins a pick by `mess`, zones and frozen buildings, and applies the designer's choices.
 * All of these only add or take away cables: none makes the pick choose again.
 */
function applyFilter(filter: CableFilter, picked: readonly Cable[], choices: readonly Cable[]): CableLists {
  const chosen = byPair(choices, filter.seed);
  const outlines = filter.zones ? outlinesOf(filter.zones) : [];
  const frozen = frozenIn(filter);
  const messAt = ({ at, owner }: Fixing): number =>
    frozen.has(owner.id) ? 0 : (zoneAt(outlines, "mess", at)?.mess ?? filter.mess);
  const isUniform = outlines.length === 0 && frozen.size === 0;
  const [cables, dropped, banned]: Cable[][] = [[], [], []];
  for (const cable of picked) {
    const mess = isUniform ? filter.mess : Math.min(messAt(cable.from), messAt(cable.to));
    if (cable.threshold > mess || (chosen.size > 0 && chosen.has(cable.id))) continue;
    const judged = cable.fault || outlines.length === 0 ? cable : withZoneFault(cable, outlines, filter.sagScale);
    (judged.fault ? dropped : cables).push(judged);
  }
  for (const cable of chosen.values()) (cable.choice?.banned ? banned : cables).push(cable);
  if (chosen.size > 0) for (const list of [cables, banned]) list.sort(byId);
  return {
    cables: outlines.length > 0 ? cables.map((cable) => withZoneState(cable, outlines)) : cables,
    dropped,
    banned,
  };
}

interface Made {
  inputs: [CableFilter, readonly Cable[], readonly Cable[]];
  square: Square;
}

function remake(key: number, inputs: Made["inputs"], old: Square | undefined): Square {
  const { cables, dropped, banned } = applyFilter(...inputs);
  const hangsAlike = old && sameItems(old.cables, cables);
  if (hangsAlike && sameItems(old.dropped, dropped) && sameItems(old.banned, banned)) return old;
  const bounds = unionOf([cables, dropped, banned].map(boundsOfEnds));
  return { key, count: cables.length, bounds, cables: hangsAlike ? old.cables : cables, dropped, banned };
}

/**
 * Returns a function that gives a cell's cables. A square that has not changed stays the same object, as does its
 * `cables`.
 */
export function cellStringer(): (
  filter: CableFilter,
  layout: Layout,
  picked: CablesBySquare,
  chosen: Chosen,
) => Stringing {
  let known = new Map<number, Made>();
  return (filter, layout, picked, chosen) => {
    const made = new Map<number, Made>();
    for (const key of [...picked.keys(), ...chosen.squares.keys()]) {
      if (made.has(key)) continue;
      const inputs: Made["inputs"] = [filter, picked.get(key) ?? NONE, chosen.squares.get(key) ?? NONE];
      const old = known.get(key);
      made.set(key, old && sameItems(old.inputs, inputs) ? old : { inputs, square: remake(key, inputs, old?.square) });
    }
    known = made;
    const squares = [...made.values()].map(({ square }) => square);
    return new Stringing(
      layout,
      squares.filter(({ count, dropped, banned }) => count + dropped.length + banned.length > 0),
      chosen.orphans,
    );
  };
}
