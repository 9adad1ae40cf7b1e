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
import { findFault } from "./checks.ts";
import type { Chosen } from "./chosen.ts";
import type { Styling } from "./ownStyles.ts";
import { ownStyleAt, restyled } from "./ownStyles.ts";
import { boundsOfEnds, type CablesBySquare } from "./squares.ts";
import { curveIn } from "./states.ts";
import { type CableLists, type Square, Stringing } from "./stringing.ts";
import { brushedMess } from "./strokes.ts";

export interface CableFilter extends Pick<Cell, "mess" | "seed" | "zones" | "frozen" | "strokes">, Styling {
  /** The ids that runs are tied to. */
  tied?: ReadonlySet<string>;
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

/** The brush adds nothing to a frozen building, or to a zone that asks for no cables. */
function messFor({ from, to }: Cable, filter: CableFilter, outlines: readonly Outline[]): number {
  const ownAt = ({ at, owner }: Fixing): number | undefined =>
    frozenIn(filter).has(owner.id) ? 0 : zoneAt(outlines, "mess", at)?.mess;
  const [p, q] = [ownAt(from), ownAt(to)];
  const mess = Math.min(p ?? filter.mess, q ?? filter.mess);
  return filter.strokes && p !== 0 && q !== 0 ? mess + brushedMess(filter.strokes, from.at, to.at) : mess;
}

const asTied = memoize((cable: Cable): Cable => ({ ...cable, isTied: true }));

const joinedToLine = memoize((_: Cable) => new WeakMap<Cable, Cable>());

/** A choice about one of a pole line's cables leaves it the line's, with the line's sag and style. */
function chosenOnLine(chosen: Cable, ofLine: Cable, layout: Layout, sagScale: number): Cable {
  const cable = { ...chosen, line: ofLine.line };
  const made = joinedToLine(chosen).get(ofLine) ?? {
    ...cable,
    fault: cable.choice?.banned ? undefined : findFault(cable, layout, sagScale),
  };
  joinedToLine(chosen).set(ofLine, made);
  return made;
}

/**
 * Thins a pick by `mess`, zones and frozen buildings, and applies the designer's choices.
 * All of these only add or take away cables: none makes the pick choose again.
 */
function applyFilter([filter, picked, choices, ofLines]: Made["inputs"], layout: Layout): CableLists {
  const chosen = byPair(choices, filter.seed);
  const outlines = filter.zones ? outlinesOf(filter.zones) : [];
  const { strokes, tied } = filter;
  const isUniform = outlines.length === 0 && !filter.frozen?.length && !strokes?.length;
  const [cables, dropped, banned]: Cable[][] = [[], [], []];
  // A pole line strings its cables whatever the mess, and the pick may have chosen one of the same pairs.
  for (const cable of ofLines) {
    const choice = chosen.get(cable.id);
    chosen.set(cable.id, choice ? chosenOnLine(choice, cable, layout, filter.style.sagScale) : cable);
  }
  for (const cable of picked) {
    if (chosen.size > 0 && chosen.has(cable.id)) continue;
    if (tied?.has(cable.id) && !cable.fault) cables.push(asTied(cable));
    else if (cable.threshold <= (isUniform ? filter.mess : messFor(cable, filter, outlines))) {
      const judged =
        cable.fault || outlines.length === 0 ? cable : withZoneFault(cable, outlines, filter.style.sagScale);
      (judged.fault ? dropped : cables).push(judged);
    }
  }
  for (const cable of chosen.values()) (cable.choice?.banned ? banned : cables).push(cable);
  if (chosen.size === 0 && outlines.length === 0) return { cables, dropped, banned };
  for (const list of [cables, banned]) list.sort(byId);
  const dressed = cables.map((cable) => {
    const middle = mix(cable.from.at, cable.to.at, 0.5);
    const style = ownStyleAt(filter, cable.choice?.style ?? cable.line?.style, outlines, middle);
    return withZoneState(restyled(cable, style, layout), outlines);
  });
  return { cables: dressed, dropped, banned };
}

interface Made {
  inputs: [filter: CableFilter, picked: readonly Cable[], chosen: readonly Cable[], ofLines: readonly Cable[]];
  square: Square;
}

function remake(key: number, inputs: Made["inputs"], old: Square | undefined, layout: Layout): Square {
  const { cables, dropped, banned } = applyFilter(inputs, layout);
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
  ofLines: CablesBySquare,
) => Stringing {
  let known = new Map<number, Made>();
  return (filter, layout, picked, chosen, ofLines) => {
    const made = new Map<number, Made>();
    for (const key of [...picked.keys(), ...chosen.squares.keys(), ...ofLines.keys()]) {
      if (made.has(key)) continue;
      const inputs: Made["inputs"] = [
        filter,
        picked.get(key) ?? NONE,
        chosen.squares.get(key) ?? NONE,
        ofLines.get(key) ?? NONE,
      ];
      const old = known.get(key);
      made.set(
        key,
        old && sameItems(old.inputs, inputs) ? old : { inputs, square: remake(key, inputs, old?.square, layout) },
      );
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
