import type { Cell } from "../format/cell.ts";
import type { Run, RunPoint } from "../format/dressing.ts";
import { stretchKindAt } from "../format/dressing.ts";
import { LIMITS } from "../format/limits.ts";
import type { PlanBounds } from "../geometry/planIndex.ts";
import { boundsOfLine, grownBounds } from "../geometry/planIndex.ts";
import { segmentAt } from "../geometry/polyline.ts";
import { distance } from "../geometry/vector.ts";
import { changesBetween, nearAnyOf } from "../layout/changes.ts";
import type { Layout } from "../layout/layout.ts";
import { findFixing } from "../layout/layout.ts";
import type { Outline } from "../layout/zones.ts";
import { outlinesOf } from "../layout/zones.ts";
import { longestHug } from "../shapes/hugWalk.ts";
import { standInAmong, standInForFixing } from "../shapes/lostEnd.ts";
import { COINCIDENT, locateWirePoint } from "../shapes/wire.ts";
import { CABLE_REACH } from "../stringing/cable.ts";
import type { Styling } from "../stringing/ownStyles.ts";
import { ownStyleAt } from "../stringing/ownStyles.ts";
import { Stringing } from "../stringing/stringing.ts";
import { sameItems } from "../util/differences.ts";
import { indexById, sortedById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import { memoizeLast } from "../util/memoizeLast.ts";
import { times } from "../util/times.ts";
import { idOfNamed } from "./looseEnd.ts";
import { stayedPoles, stayOf } from "./stays.ts";
import type { RunEnd, RunStretch, Setting } from "./stretch.ts";
import { isGuessed, routeStretch } from "./stretch.ts";
import type { Knot } from "./ties.ts";
import { findHost, knotIn } from "./ties.ts";

export interface RunShape {
  run: Run;
  /** Where each of its points is; undefined only if none of them can be found. */
  ends: (RunEnd | undefined)[];
  /** Undefined where an end is missing, or both are at one point. */
  stretches: (RunStretch | undefined)[];
}

export interface RunSite extends Styling {
  cell: Cell;
  layout: Layout;
  /** The other cells that its runs end in, by id. */
  neighbours: ReadonlyMap<string, Layout>;
}

export interface Routed {
  /** Sorted by id. */
  runs: RunShape[];
  /** With the runs' cables and the stays. */
  stringing: Stringing;
}

/** Ties on ties are followed this deep. */
const MOST_TIES = 64;
const NO_OUTLINES: Outline[] = [];

/** The stretch that is a share of the way along a run, and the share of that stretch. */
function knotOnRun({ ends, stretches }: RunShape, along: number): Knot | undefined {
  const places = ends.flatMap((end) => (end ? [end.at] : []));
  if (places.length < ends.length) return undefined;
  const { index, share } = segmentAt(places, along);
  const host = stretches[index]?.cables[0];
  return host && { host, along: share };
}

/** The run that has a cable of this exported id, and that cable's place in it. */
const runCablesOf = memoize((runs: readonly Run[]) =>
  memoizeLast((seed: number) => {
    const places = runs.flatMap((run) =>
      run.points.slice(1).flatMap((_, index) => times(run.bundle ?? 1, (strand) => ({ run, index, strand }))),
    );
    return new Map(places.map((place) => [idOfNamed(`${place.run.id}/${place.index}/${place.strand}`, seed), place]));
  }),
);

/**
 * Returns a function that routes a cell's runs and stays among its other cables. A stretch is routed again only when
 * it, or something near it, has changed.
 */
export function runRouter(): (site: RunSite, strung: Stringing) => Routed {
  let known = new Map<string, { inputs: unknown[]; value: unknown }>();
  let last: Layout | undefined;

  return ({ cell, layout, style, styles, neighbours }, strung) => {
    const { seed, runs = [] } = cell;
    if (runs.length + layout.poleLines.length === 0) return { runs: [], stringing: strung };
    const setting: Setting = {
      layout,
      style,
      styles,
      seed,
      outlines: cell.zones ? outlinesOf(cell.zones) : NO_OUTLINES,
    };
    const isUnsettled = nearAnyOf(last === layout ? [] : changesBetween(last, layout), CABLE_REACH);
    const made: typeof known = new Map();

    function kept<Value>(key: string, bounds: PlanBounds, own: unknown[], make: () => Value): Value {
      const [old, inputs] = [known.get(key), [style, styles, seed, setting.outlines, ...own]];
      const entry = old && sameItems(old.inputs, inputs) && !isUnsettled(bounds) ? old : { inputs, value: make() };
      made.set(key, entry);
      return entry.value as Value;
    }

    const byId = indexById(runs);
    const shapes = new Map<Run, RunShape>();
    const begun = new Set<Run>();

    function knotOf(id: string, along: number): Knot | undefined {
      const found = findHost(id, along, cell.cables, strung);
      const place = found || byId.has(id) ? undefined : runCablesOf(runs)(seed).get(id);
      const run = byId.get(id) ?? place?.run;
      if (found || !run || begun.has(run) || begun.size > MOST_TIES) return found;
      if (!place) return knotOnRun(shapeOf(run), along);
      const host = shapeOf(run).stretches[place.index]?.cables[place.strand];
      return host && { host, along };
    }

    function endOf(point: RunPoint): RunEnd | undefined {
      if ("cable" in point) {
        const knot = knotOf(point.cable, point.along);
        return knot && { at: knotIn(knot, "taut", layout, style).at, knot };
      }
      if ("cell" in point && point.cell !== cell.id) {
        const abroad = neighbours.get(point.cell);
        const at = abroad && findFixing(abroad, point.fixing)?.at;
        return at && { at, abroad };
      }
      const at = locateWirePoint(point, layout);
      return at && { at, fixing: "fixing" in point ? findFixing(layout, point.fixing) : undefined };
    }

    function endsOf({ points }: Run): RunShape["ends"] {
      const found = points.map(endOf);
      const guessed = points.map((point, index): RunEnd | undefined => {
        if (found[index]) return found[index];
        const isAbroad = "cell" in point && point.cell !== cell.id;
        const abroad = isAbroad ? neighbours.get(point.cell) : undefined;
        const from = (found[index - 1] ?? found[index + 1])?.at;
        const standIn = standInForFixing(point, cell, isAbroad ? abroad : layout, from);
        return standIn && { at: standIn.at, abroad, standIn };
      });
      const places = guessed.map((end) => end?.at);
      return guessed.map((end, index) => {
        const standIn = end ? undefined : standInAmong(places, index, layout);
        return standIn ? { at: standIn.at, standIn } : end;
      });
    }

    function stretchOf(run: Run, index: number, a: RunEnd | undefined, b: RunEnd | undefined): RunStretch | undefined {
      if (!a || !b || distance(a.at, b.at) <= COINCIDENT) return undefined;
      const kinds = [-1, 0, 1].map((by) => stretchKindAt(run, index + by));
      const ends = [a, b].flatMap(({ at, fixing, knot, abroad }) => [...at, fixing, knot?.host, knot?.along, abroad]);
      const own = [
        ...ends,
        ...kinds,
        ...[a, b].map(isGuessed),
        run.points.length,
        run.sags?.[index],
        run.style,
        run.fate,
        run.bundle,
        run.spread,
        run.slack,
      ];
      const reach =
        kinds[1] === "hug"
          ? longestHug(a.at, b.at) / 2
          : a.knot || b.knot
            ? LIMITS.longestCable / 2
            : (run.slack ?? 0) + (run.bundle ?? 1) * (run.spread ?? 0);
      return kept(`${run.id}/${index}`, grownBounds(boundsOfLine(a.at, b.at), reach), own, () =>
        routeStretch(run, index, [a, b], setting),
      );
    }

    function shapeOf(run: Run): RunShape {
      const done = shapes.get(run);
      if (done) return done;
      begun.add(run);
      const ends = endsOf(run);
      begun.delete(run);
      const shape = {
        run,
        ends,
        stretches: ends.slice(1).map((end, index) => stretchOf(run, index, ends[index], end)),
      };
      shapes.set(run, shape);
      return shape;
    }

    const routed = sortedById(runs).map(shapeOf);
    const stays = layout.poleLines.flatMap((placed) =>
      stayedPoles(placed).map(({ pole, out }) => {
        const name = `${pole.id}/stay-${placed.line.id}`;
        return kept(name, grownBounds(pole, CABLE_REACH), [pole, ...out, placed.line.style], () => {
          const stay = stayOf(name, pole, out, layout, seed);
          return stay
            ? [{ ...stay, style: ownStyleAt(setting, placed.line.style, setting.outlines, pole.frame.at) }]
            : [];
        });
      }),
    );
    [known, last] = [made, layout];
    const lists = [
      ...routed.flatMap(({ stretches }) => stretches.flatMap((each) => (each ? [each.cables] : []))),
      ...stays,
    ];
    return { runs: routed, stringing: new Stringing(layout, strung.squares, strung.orphans, lists) };
  };
}
