import type { State } from "../format/cell.ts";
import type { Run, StretchKind } from "../format/dressing.ts";
import { RUN_DEFAULTS, stretchKindAt } from "../format/dressing.ts";
import { reversedCurve, samplePoints, segmentsFor, solveCatenary } from "../geometry/catenary.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { distance, mix, planDistance } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import type { Box, Fixing } from "../layout/placeBuilding.ts";
import type { Outline } from "../layout/zones.ts";
import { zoneAt } from "../layout/zones.ts";
import { BoxSurfaces } from "../obstacles/boxSurfaces.ts";
import { MeshSurfaces } from "../obstacles/meshSurfaces.ts";
import type { Obstacles, Surfaces } from "../obstacles/obstacles.ts";
import { besideHug, hugGap } from "../shapes/hug.ts";
import type { StandIn } from "../shapes/lostEnd.ts";
import { drapeOverTrim, hugOverTrim, trimTest } from "../shapes/overTrim.ts";
import { liftFor, shapeCable } from "../shapes/shapeCable.ts";
import type { Snag } from "../shapes/snags.ts";
import { snagOfRoute, snagOn } from "../shapes/snags.ts";
import type { Cable, Form, Lie, Piece } from "../stringing/cable.ts";
import { lookOf } from "../stringing/cable.ts";
import type { Styling } from "../stringing/ownStyles.ts";
import { ownStyleAt } from "../stringing/ownStyles.ts";
import { formIn, keepsTailAtFrom, sagIn } from "../stringing/states.ts";
import { onDemand } from "../util/memoizeLast.ts";
import { times } from "../util/times.ts";
import { eachState, looseEnd, namedCable } from "./looseEnd.ts";
import type { Knot } from "./ties.ts";
import { knotIn } from "./ties.ts";

/** One of a run's points, found in the world. */
export interface RunEnd {
  /** Where it is while the cables are taut. */
  at: Vec3;
  /** Set if it is a fixing of this cell. */
  fixing?: Fixing;
  knot?: Knot;
  /** Set if it is in another cell. */
  abroad?: Layout;
  /** Set if what held it is gone. */
  standIn?: StandIn;
}

/** Whether an end is only a guess, so that a stretch to it is drawn straight. */
export const isGuessed = ({ standIn }: RunEnd): boolean => standIn !== undefined && !standIn.isInPlace;

/** The part of a run between two of its points. */
export interface RunStretch {
  kind: StretchKind;
  /** One for each cable of its bundle. */
  cables: Cable[];
  snag?: Snag;
}

/** All that bears on a run, beside the run itself. */
export interface Setting extends Styling {
  layout: Layout;
  seed: number;
  outlines: readonly Outline[];
}

const SAG_TRIES = 8;
/** Metres. */
const CURVE_TOLERANCE = 0.003;
const NEAR_FLOOR = 0.3;

function obstaclesFor(ends: readonly RunEnd[], { obstacles }: Layout): Obstacles<Box> {
  const others = ends.flatMap(({ abroad }) => abroad ?? []);
  if (others.length === 0) return obstacles;
  const solids = others.flatMap(({ boxes, meshes }): Surfaces<Box>[] => [
    new BoxSurfaces<Box>({ near: (bounds, reach) => boxes.near(bounds, reach).filter(({ coarse }) => !coarse) }),
    ...(meshes ? [new MeshSurfaces(meshes)] : []),
  ]);
  return obstacles.with(solids);
}

/**
 * The most sag, up to what is wanted, at which a stretch passes through nothing, with `lift` metres under its middle for
 * its thickness. Trim counts if the chord clears it.
 */
function clearSag(
  [a, b]: Vec3[],
  wanted: number,
  lift: number,
  obstacles: Obstacles<Box>,
  layout: Layout,
): number | undefined {
  const meetsTrim = trimTest(layout, a, b);
  const mindsTrim = !meetsTrim([a, b]);
  const isClear = (sag: number): boolean => {
    const curve = solveCatenary(a, b, sag > 0 ? sag + lift / Math.max(1, planDistance(a, b)) : 0);
    const points = samplePoints(curve, segmentsFor(curve, CURVE_TOLERANCE));
    return !snagOn(points, obstacles, layout.ground) && !(mindsTrim && meetsTrim(points));
  };
  const lessened = times(SAG_TRIES + 1, (i) => wanted * (1 - i / SAG_TRIES)).find(isClear);
  if (lessened === undefined || lessened === wanted) return lessened;
  return [0.75, 0.5, 0.25].map((share) => lessened + (share * wanted) / SAG_TRIES).find(isClear) ?? lessened;
}

const straight = (role: Piece["role"], a: Vec3, b: Vec3, points = [a, b], form: Form = "whole"): Lie => ({
  form,
  curve: solveCatenary(a, b, 0),
  pieces: [{ role, points }],
});

/** A run's ends get brackets, as do the points that it hangs from. Where it only lies, or is tied, it gets none. */
function fixingOf(run: Run, index: number, end: RunEnd, obstacles: Obstacles<Box>): Fixing {
  const kinds = [index - 1, index].filter((i) => i >= 0 && i < run.points.length - 1).map((i) => stretchKindAt(run, i));
  const isHeld =
    !end.knot &&
    !isGuessed(end) &&
    (kinds.includes("hang") || (kinds.length === 1 && (kinds[0] === "hug" || !obstacles.beneath(end.at, NEAR_FLOOR))));
  return end.fixing ?? looseEnd(`@${run.id}/point/${index}`, end.at, isHeld ? obstacles : undefined);
}

export function routeStretch(run: Run, index: number, ends: [RunEnd, RunEnd], setting: Setting): RunStretch {
  const { layout, outlines, seed } = setting;
  const { bundle = RUN_DEFAULTS.bundle, spread = RUN_DEFAULTS.spread, slack = RUN_DEFAULTS.slack } = run;
  const kind = stretchKindAt(run, index);
  const obstacles = obstaclesFor(ends, layout);
  const middle = mix(ends[0].at, ends[1].at, 0.5);
  const ownStyle = ownStyleAt(setting, run.style, outlines, middle);
  const style = ownStyle ?? setting.style;
  const [from, to] = ends.map((end, i) => fixingOf(run, index + i, end, obstacles));
  const knots = eachState((state) => ends.map(({ knot }) => knot && knotIn(knot, state, layout, setting.style)));
  const placesIn = (state: State): Vec3[] => ends.map(({ at }, i) => knots[state][i]?.at ?? at);
  const [firstKnot] = knots.taut.filter((knot) => knot !== undefined);
  const [gap, lift] = [hugGap(style.radius), liftFor(style.radius)];
  const cableOf = (strand: number): Cable => ({
    ...namedCable(`${run.id}/${index}/${strand}`, seed, "run", from, to),
    run: run.id,
    style: ownStyle,
    fate: run.fate,
    state: zoneAt(outlines, "state", middle)?.state,
  });
  const leader = cableOf(0);
  let snag: Snag | undefined;

  // The ways are kept by their ends, so a stretch whose ends stay put is routed once for all four states.
  const endsOf = (key: string): Vec3[] => JSON.parse(key);
  const hugs = onDemand((key: string) => hugOverTrim(layout, obstacles, endsOf(key)[0], endsOf(key)[1], gap));

  const drapeAt = (key: string, place: number): Vec3[] | undefined =>
    drapeOverTrim(layout, obstacles, endsOf(key)[0], endsOf(key)[1], {
      hash: leader.hash,
      lift,
      slack,
      aside: place * spread,
    });
  const drapes = onDemand((key: string) => drapeAt(key, 0));
  // Finding that there is no way is slow, so it is found once for a bundle. A cable with no room keeps to the middle.
  const draped = (key: string, place: number): Vec3[] | undefined =>
    drapes(key) && ((place !== 0 && drapeAt(key, place)) || drapes(key));

  function laid(a: Vec3, b: Vec3, strand: number): Lie {
    const place = strand - (bundle - 1) / 2;
    const hug = kind === "hug" ? hugs(JSON.stringify([a, b])) : undefined;
    const beside =
      hug && place !== 0
        ? besideHug(hug.obstacles, hug.points, place * Math.max(2.4 * style.radius, spread / 2.5), gap)
        : hug?.points;
    const points = kind === "hug" ? beside : draped(JSON.stringify([a, b]), place);
    snag ??= points ? snagOn(points, obstacles, layout.ground) : snagOfRoute(kind, a, b, obstacles);
    return straight(kind === "hug" ? "hug" : "lie", a, b, points);
  }

  function sagOf(state: State, strand: number): number | undefined {
    const [a, b] = placesIn(state);
    const fan = (strand * spread) / Math.max(1, planDistance(a, b));
    return clearSag([a, b], (run.sags?.[index] ?? sagIn(leader, state, style.sagScale)) + fan, lift, obstacles, layout);
  }

  /** It never lets go of a knot: it parts at the knot's end, and it comes down with a cable that falls. */
  function tied(cable: Cable, state: State, sag: number | undefined, strand: number): Lie {
    const [a, b] = placesIn(state);
    const isParted = formIn(cable, state) !== "whole";
    const hasMoved = distance(a, from.at) + distance(b, to.at) > 0;
    const isDown = [a, b].every((end) => obstacles.beneath(end, NEAR_FLOOR));
    if (hasMoved && (isDown || sag === undefined)) {
      const points = drapeOverTrim(layout, obstacles, a, b, { hash: cable.hash, lift, slack, aside: strand * spread });
      if (points) return straight("lie", a, b, points, "lying");
    }
    const isTurned = isParted && (keepsTailAtFrom(cable) ? ends[0] : ends[1]).knot !== undefined;
    const [p, q] = [
      { ...from, at: a },
      { ...to, at: b },
    ];
    const moved: Cable = { ...cable, from: isTurned ? q : p, to: isTurned ? p : q, fate: isParted ? "break" : "hold" };
    const { form, curve, pieces } = shapeCable(moved, state, layout, style);
    return { form, curve: isTurned ? reversedCurve(curve) : curve, pieces };
  }

  const cables = times(bundle, (strand): Cable => {
    const cable = cableOf(strand);
    if (ends.some(isGuessed)) {
      const lies = eachState((state) => straight("lie", placesIn(state)[0], placesIn(state)[1]));
      return { ...cable, sags: eachState(() => 0), lies };
    }
    const sags = eachState((state) => (kind === "hang" ? sagOf(state, strand) : 0));
    cable.sags = eachState((state) => sags[state] ?? 0);
    if (sags.taut === undefined) snag ??= snagOn([from.at, to.at], obstacles, layout.ground);
    if (kind === "hang" && !firstKnot) return cable;
    const laidAt = onDemand((key: string) => laid(endsOf(key)[0], endsOf(key)[1], strand));
    const lies = eachState((state): Lie => {
      const lie = kind === "hang" ? tied(cable, state, sags[state], strand) : laidAt(JSON.stringify(placesIn(state)));
      return firstKnot ? { ...lie, ties: [knots[state][0]?.tie, knots[state][1]?.tie] } : lie;
    });
    if (firstKnot) cable.knots = ends.map(({ knot }) => knot && { host: knot.host.id, along: knot.along });
    return { ...cable, lies, look: firstKnot && firstKnot.tie.phase * 2 ** 16 + (lookOf(cable) & 0xffff) };
  });
  return { kind, cables, snag };
}
