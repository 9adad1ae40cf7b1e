import { directionToWorld, toLocal, toWorld } from "../geometry/frame.ts";
import { boundsOfLine, boundsOfPoint, type PlanBounds, PlanIndex } from "../geometry/planIndex.ts";
import { castRay, clipToFootprint, creases, type Solid, segmentEnters, topAt } from "../geometry/solid.ts";
import {
  addScaled,
  clamp,
  direction,
  distance,
  dot,
  magnitude,
  mix,
  planDistance,
  scale,
  type Vec3,
} from "../geometry/vector.ts";
import type { Edge, Findable, Hit, Surfaces } from "./obstacles.ts";

/** A face's plane in its solid's own frame: the points whose dot product with `out` is `limit`. */
interface Plane {
  out: Vec3;
  limit: number;
}

function planesOf({ size: [width, height, depth], slopes }: Solid): Plane[] {
  const plane = (out: Vec3, limit: number): Plane => ({
    out: scale(out, 1 / magnitude(out)),
    limit: limit / magnitude(out),
  });
  return [
    ...[1, -1].flatMap((way) => [plane([way, 0, 0], width / 2), plane([0, 0, way], depth / 2)]),
    plane([0, 1, 0], height),
    plane([0, -1, 0], 0),
    ...slopes.map(({ base, perX, perZ }) => plane([-perX, 1, -perZ], base)),
  ];
}

/** From inside a solid, it is the nearest point of its surface, and the normal leads out. */
function nearestOn<Part extends Solid>(part: Part, p: Vec3): Hit<Part> {
  const local = toLocal(part, p);
  const beyond = ({ out, limit }: Plane): number => dot(out, local) - limit;
  const face = planesOf(part).reduce((most, plane) => (beyond(plane) > beyond(most) ? plane : most));
  const [x, y, z] = addScaled(local, face.out, -beyond(face));
  const [halfX, halfZ] = [part.size[0] / 2, part.size[2] / 2];
  const at = toWorld(part, [clamp(x, -halfX, halfX), Math.max(0, y), clamp(z, -halfZ, halfZ)]);
  at[1] = Math.min(at[1], topAt(part, at));
  const out = directionToWorld(part, face.out);
  return { at, normal: beyond(face) > 1e-6 ? direction(at, p, out) : out, distance: distance(at, p), part };
}

/** Collision boxes and pitched roofs as obstacles. */
export class BoxSurfaces<Part extends Solid> implements Surfaces<Part> {
  private readonly boxes: Findable<Part>;

  constructor(boxes: Findable<Part>) {
    this.boxes = boxes;
  }

  around(bounds: PlanBounds, reach: number): Surfaces<Part> | undefined {
    const boxes = this.boxes.near(bounds, reach);
    return boxes.length > 0 ? new BoxSurfaces(new PlanIndex(boxes)) : undefined;
  }

  cast(from: Vec3, to: Vec3): Hit<Part> | undefined {
    let first: Hit<Part> | undefined;
    for (const part of this.boxes.near(boundsOfLine(from, to))) {
      if (!segmentEnters(part, from, to)) continue;
      const way = direction(from, to);
      const hit = castRay(part, { origin: from, direction: way }) ?? { distance: 0, normal: scale(way, -1) };
      if (!first || hit.distance < first.distance) first = { ...hit, at: addScaled(from, way, hit.distance), part };
    }
    return first;
  }

  nearest(p: Vec3, reach: number): Hit<Part> | undefined {
    let best: Hit<Part> | undefined;
    for (const part of this.boxes.near(boundsOfPoint(p), reach)) {
      if (part.at[1] - p[1] > reach || p[1] - part.at[1] - part.size[1] > reach) continue;
      const hit = nearestOn(part, p);
      if (hit.distance < (best?.distance ?? reach)) best = hit;
    }
    return best;
  }

  section(a: Vec3, b: Vec3, _low: number, _high: number, into: Edge<Part>[]): void {
    const length = planDistance(a, b);
    for (const part of this.boxes.near(boundsOfLine(a, b))) {
      const over = clipToFootprint(part, a, b, 0);
      if (!over) continue;
      const base = part.at[1];
      const top = (t: number): number => topAt(part, mix(a, b, t));
      const add = (start: number, end: number, fromY: number, toY: number, up: number): void =>
        void into.push({ from: start * length, to: end * length, fromY, toY, up, use: "solid", part });
      add(over[0], over[1], base, base, -1);
      for (const t of over) if (t > 0 && t < 1) add(t, t, base, top(t), 0);
      const shares = creases(part, a, b, over[0], over[1]);
      for (let i = 1; i < shares.length; i++) add(shares[i - 1], shares[i], top(shares[i - 1]), top(shares[i]), 1);
    }
  }
}
