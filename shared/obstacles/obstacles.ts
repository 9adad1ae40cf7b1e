import { type Catenary, samplePoints, segmentsFor } from "../geometry/catenary.ts";
import type { PlanBounds } from "../geometry/planIndex.ts";
import { distance, type Vec3 } from "../geometry/vector.ts";

/** A point of a surface. */
export interface Hit<Part> {
  at: Vec3;
  /** Of unit length, on the side that it was reached from. */
  normal: Vec3;
  /** Metres from where the search began. */
  distance: number;
  /** Absent on terrain and flat ground. */
  part?: Part;
  /** Set by a cast that meets glass, leaves or the like. */
  isBare?: boolean;
}

/** Where a surface crosses an upright plane. `from` and `to` are metres along the plane, in order. */
export interface Edge<Part = unknown> {
  from: number;
  to: number;
  fromY: number;
  toY: number;
  /** The upward share of the surface's normal: 1 on a floor, 0 on a wall and -1 on a ceiling. */
  up: number;
  /** A `deck` is a part of something solid that people can reach on foot. */
  use: "solid" | "deck" | "ground" | "road";
  part?: Part;
}

/** Things that can be found by their outline in plan. */
export interface Findable<Item> {
  near(bounds: PlanBounds, reach?: number): Item[];
}

/** What each kind of obstacle answers: boxes, the ground, and triangles. */
export interface Surfaces<Part> {
  /** The first surface that the straight line from one point to another passes into. Touching one is not a hit. */
  cast(from: Vec3, to: Vec3): Hit<Part> | undefined;
  nearest(p: Vec3, reach: number): Hit<Part> | undefined;
  /** Adds the edges in the upright plane from a to b. Those that are wholly outside the two heights may be left out. */
  section(a: Vec3, b: Vec3, low: number, high: number, into: Edge<Part>[]): void;
  /** Only what is within `reach` of some bounds, if anything is. */
  around?(bounds: PlanBounds, reach: number): Surfaces<Part> | undefined;
}

/** Metres. Nothing further down counts as beneath a point. */
const DEEPEST = 10_000;
/** Metres that the points which stand for a curve may stray from it. */
const CURVE_TOLERANCE = 0.002;

const nearer = <Part>(best: Hit<Part> | undefined, hit: Hit<Part> | undefined): Hit<Part> | undefined =>
  hit && (!best || hit.distance < best.distance) ? hit : best;

/** All that a cable can meet. No caller knows whether a box, the terrain or a level's triangle answers. */
export class Obstacles<Part> {
  private readonly kinds: readonly Surfaces<Part>[];

  constructor(kinds: readonly Surfaces<Part>[]) {
    this.kinds = kinds;
  }

  /** The same answers within `reach` of some bounds, and quicker ones. */
  around(bounds: PlanBounds, reach: number): Obstacles<Part> {
    return new Obstacles(this.kinds.flatMap((kind) => (kind.around ? (kind.around(bounds, reach) ?? []) : kind)));
  }

  /** These, and some more. */
  with(more: readonly Surfaces<Part>[]): Obstacles<Part> {
    return new Obstacles([...this.kinds, ...more]);
  }

  cast(from: Vec3, to: Vec3): Hit<Part> | undefined {
    let first: Hit<Part> | undefined;
    for (const kind of this.kinds) first = nearer(first, kind.cast(from, to));
    return first;
  }

  /** The first thing that a line through some points passes into. Its distance is measured along the line. */
  hit(points: readonly Vec3[]): Hit<Part> | undefined {
    let walked = 0;
    for (let i = 1; i < points.length; i++) {
      const hit = this.cast(points[i - 1], points[i]);
      if (hit) return { ...hit, distance: walked + hit.distance };
      walked += distance(points[i - 1], points[i]);
    }
    return undefined;
  }

  curveHit(curve: Catenary): Hit<Part> | undefined {
    return this.hit(samplePoints(curve, segmentsFor(curve, CURVE_TOLERANCE)));
  }

  /** Undefined over a hole in a level, or beyond its edge. */
  beneath(p: Vec3, reach = DEEPEST): Hit<Part> | undefined {
    return this.cast(p, [p[0], p[1] - reach, p[2]]);
  }

  nearest(p: Vec3, reach: number): Hit<Part> | undefined {
    let best: Hit<Part> | undefined;
    for (const kind of this.kinds) best = nearer(best, kind.nearest(p, reach));
    return best;
  }

  /** Everything in the upright plane from a to b, which must be apart in plan. */
  section(a: Vec3, b: Vec3, low = Number.NEGATIVE_INFINITY, high = Number.POSITIVE_INFINITY): Edge<Part>[] {
    const edges: Edge<Part>[] = [];
    for (const kind of this.kinds) kind.section(a, b, low, high, edges);
    return edges;
  }
}

/** The height of an edge at some metres along its plane. That of an upright edge is its top. */
export function edgeHeight({ from, to, fromY, toY }: Edge, along: number): number {
  return to - from < 1e-9 ? Math.max(fromY, toY) : fromY + ((toY - fromY) * (along - from)) / (to - from);
}
