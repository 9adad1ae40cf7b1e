import { type Catenary, heightAt } from "../geometry/catenary.ts";
import { lerp, planDistance, type Vec2, type Vec3 } from "../geometry/vector.ts";
import { type Edge, edgeHeight, type Obstacles } from "../obstacles/obstacles.ts";
import { NO_FLOOR } from "./cable.ts";

/** Pairs of metres along a cable in plan and the height of what is under it there. A step is two pairs at one place. */
export type FloorProfile = Vec2[];

const TOLERANCE = 0.005;

function isBetween([x0, y0]: Vec2, [x1, y1]: Vec2, [x2, y2]: Vec2): boolean {
  return x2 - x0 > 1e-6 && Math.abs(lerp(y0, y2, (x1 - x0) / (x2 - x0)) - y1) < TOLERANCE;
}

/** All that a cut cable can land on, so that an export need not carry the level. */
export function floorProfile(curve: Catenary, obstacles: Obstacles<unknown>): FloorProfile {
  const { a, b, span } = curve;
  if (span < 0.01) return [[0, obstacles.beneath(a[1] < b[1] ? a : b)?.at[1] ?? NO_FLOOR]];
  const edges = obstacles.section(a, b).filter(({ from, to }) => to - from > 1e-4);
  const cuts = [...new Set([0, span, ...edges.flatMap(({ from, to }) => [from, to])])].sort((p, q) => p - q);
  const profile: FloorProfile = [];
  for (let i = 1; i < cuts.length; i++) {
    if (cuts[i] - cuts[i - 1] < 1e-4) continue;
    const middle = (cuts[i - 1] + cuts[i]) / 2;
    const ceiling = heightAt(curve, middle / span);
    let top: Edge | undefined;
    for (const edge of edges) {
      if (edge.from > middle || edge.to < middle || edgeHeight(edge, middle) > ceiling) continue;
      if (!top || edgeHeight(edge, middle) > edgeHeight(top, middle)) top = edge;
    }
    for (const along of [cuts[i - 1], cuts[i]]) {
      const pair: Vec2 = [along, top ? edgeHeight(top, along) : NO_FLOOR];
      const last = profile.length - 1;
      if (last > 0 && isBetween(profile[last - 1], profile[last], pair)) profile.pop();
      profile.push(pair);
    }
  }
  return profile;
}

/** The profile's height under a point, for a cable that starts at `from`. */
export function heightInProfile(profile: FloorProfile, from: Vec3, point: Vec3): number {
  const along = planDistance(from, point);
  const next = profile.findIndex(([x]) => x > along);
  if (next <= 0) return profile.at(next)?.[1] ?? NO_FLOOR;
  const [[x0, y0], [x1, y1]] = [profile[next - 1], profile[next]];
  return lerp(y0, y1, (along - x0) / (x1 - x0));
}
