import type { Wire, WirePoint } from "../format/cell.ts";
import type { StretchKind } from "../format/dressing.ts";
import { RUN_DEFAULTS, stretchKindAt } from "../format/dressing.ts";
import { toWorld } from "../geometry/frame.ts";
import { combine, roll, rollBetween } from "../geometry/hash.ts";
import { lengthsAlong, subdivided } from "../geometry/polyline.ts";
import {
  addScaled,
  clamp,
  cross,
  direction,
  distance,
  dot,
  length2,
  mix,
  normalize,
  polylineLength,
  subtract,
  type Vec3,
} from "../geometry/vector.ts";
import { buildingsById, findFixing, type Layout } from "../layout/layout.ts";
import { times } from "../util/times.ts";
import { hugGap } from "./hug.ts";
import { type StandIn, standInAmong, standInForFixing } from "./lostEnd.ts";
import { drapeOverTrim, hugOverTrim } from "./overTrim.ts";
import { liftFor } from "./shapeCable.ts";
import type { Snag } from "./snags.ts";
import { snagOfRoute } from "./snags.ts";

/** The part of a wire between two of its points. Where it hangs, the master and each strand have `steps` + 1 points. */
export interface Stretch {
  master: Vec3[];
  strands: Vec3[][];
  /** The master's direction at its two ends. */
  ends: [Vec3, Vec3];
  /** The point of the wire that it starts at. */
  index?: number;
  /** Set if it should hug or drape, and cannot. */
  snag?: Snag;
}

export interface WireShape {
  wire: Wire;
  /** Where each of its points is; undefined where the fixing or the building is gone. */
  anchors: (Vec3 | undefined)[];
  /** For each point that is gone, the place that it is drawn to, if any point can be found. */
  standIns?: (StandIn | undefined)[];
  /** One with a missing end is straight. Those of no length are left out. */
  stretches: Stretch[];
}

export const COINCIDENT = 1e-6;
/** A wire whose plan length is under this share of its length is treated as upright. */
const UPRIGHT = 0.1;

export function locateWirePoint(point: WirePoint, layout: Layout): Vec3 | undefined {
  if (Array.isArray(point)) return point;
  if ("fixing" in point) return findFixing(layout, point.fixing)?.at;
  const building = buildingsById(layout).get(point.building);
  return building && toWorld(building.frame, point.at);
}

/** Each strand draws from a hash of its own, so adding one leaves the others as they were. */
export function strandOf(wire: Wire, index: number): { radius: number; rate: number; phase: number; hand: number } {
  const hash = combine(wire.seed, index);
  return {
    radius: (wire.amplitude * rollBetween(hash, 0, 0.5, 1.2)) / 10,
    rate: wire.frequency * rollBetween(hash, 1, 0.8, 1.2),
    phase: roll(hash, 2),
    hand: roll(hash, 3) < 0.5 ? 1 : -1,
  };
}

export function stretchBetween(a: Vec3, b: Vec3, wire: Wire): Stretch {
  const { steps, gravity } = wire;
  const chord = subtract(b, a);
  const way = normalize(chord);
  // A vertical wire has no natural side direction and may double back, so its frame is blended into a fixed one.
  const upright = clamp(1 - length2(way[0], way[2]) / UPRIGHT, 0, 1);
  const sideways: Vec3 = [-way[2], 0, way[0] + upright];

  const frames = Array.from({ length: steps + 1 }, (_, i) => {
    const t = i / steps;
    const centre = mix(a, b, t);
    centre[1] += gravity * (Math.cosh(t - 0.5) - Math.cosh(0.5));
    const tangent = normalize([chord[0], chord[1] + gravity * Math.sinh(t - 0.5), chord[2]], way);
    const forward = normalize(mix(tangent, way, Math.min(1, 2 * upright)), way);
    const right = normalize(addScaled(sideways, forward, -dot(sideways, forward)), [0, 0, 1]);
    return { centre, forward, right, up: cross(right, forward) };
  });

  const strands = Array.from({ length: wire.subSplines }, (_, index) => {
    const { radius, rate, phase, hand } = strandOf(wire, index);
    return frames.map(({ centre, right, up }, i) => {
      const angle = (i * rate) / steps + phase;
      return addScaled(addScaled(centre, up, radius * Math.sin(angle)), right, radius * hand * Math.cos(angle));
    });
  });
  return { master: frames.map(({ centre }) => centre), strands, ends: [frames[0].forward, frames[steps].forward] };
}

/** Metres that a strand may curl by where there is a surface beside it. */
export const TIGHT_CURL = 0.035;

/** A stretch that hugs or drapes. It keeps every corner of its way, so it may have more points than `steps` + 1. */
function routedBetween(a: Vec3, b: Vec3, kind: StretchKind, wire: Wire, layout: Layout): Stretch {
  const { obstacles } = layout;
  const curls = times(wire.subSplines, (index) => strandOf(wire, index));
  const widest = Math.max(...curls.map(({ radius }) => radius));
  const squeeze = Math.min(1, TIGHT_CURL / (widest || 1));
  const thickness = widest * squeeze + wire.radius;
  const draping = { hash: wire.seed, lift: liftFor(thickness), slack: RUN_DEFAULTS.slack, aside: 0 };
  const way =
    kind === "hug"
      ? hugOverTrim(layout, obstacles, a, b, hugGap(thickness))?.points
      : drapeOverTrim(layout, obstacles, a, b, draping);
  const length = polylineLength(way ?? [a, b]);
  const master = subdivided(way ?? [a, b], length / wire.steps + 1e-9);
  const lengths = lengthsAlong(master);
  let right = normalize(cross(direction(master[0], master[1]), [0, 1, 0]), [0, 0, 1]);
  // Each frame is the last one squared up to the new direction, so the strands never flip at a corner.
  const frames = master.map((centre, i) => {
    const forward = direction(master[i - 1] ?? centre, master[i + 1] ?? centre);
    right = normalize(addScaled(right, forward, -dot(right, forward)), right);
    return { centre, forward, right, up: cross(right, forward) };
  });
  const strands = curls.map(({ radius, rate, phase, hand }) =>
    frames.map(({ centre, right: side, up }, i) => {
      const [angle, reach] = [(lengths[i] / length) * rate + phase, radius * squeeze];
      return addScaled(addScaled(centre, up, reach * Math.sin(angle)), side, reach * hand * Math.cos(angle));
    }),
  );
  const snag = way ? undefined : snagOfRoute(kind, a, b, obstacles);
  return { master, strands, ends: [frames[0].forward, frames[frames.length - 1].forward], snag };
}

function standInsOf({ points }: Wire, anchors: WireShape["anchors"], layout: Layout): (StandIn | undefined)[] {
  const heirs = points.map((point, i) =>
    anchors[i] ? undefined : standInForFixing(point, {}, layout, anchors[i - 1] ?? anchors[i + 1]),
  );
  const places = anchors.map((at, i) => at ?? heirs[i]?.at);
  return places.map((at, i) => (at ? heirs[i] : standInAmong(places, i, layout)));
}

export function shapeWire(wire: Wire, layout: Layout): WireShape {
  const anchors = wire.points.map((point) => locateWirePoint(point, layout));
  const standIns = standInsOf(wire, anchors, layout);
  const places = anchors.map((at, i) => at ?? standIns[i]?.at);
  const stretches = places.slice(1).flatMap((b, i) => {
    const a = places[i];
    if (!a || !b || distance(a, b) <= COINCIDENT) return [];
    if (standIns[i] || standIns[i + 1]) return [{ ...stretchBetween(a, b, { ...wire, gravity: 0 }), index: i }];
    const kind = stretchKindAt(wire, i);
    return [{ ...(kind === "hang" ? stretchBetween(a, b, wire) : routedBetween(a, b, kind, wire, layout)), index: i }];
  });
  return { wire, anchors, standIns, stretches };
}

export const wireTriangles = ({ points, steps, sides, subSplines }: Wire): number =>
  (points.length - 1) * steps * sides * subSplines * 2;
