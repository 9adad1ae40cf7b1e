import type { Terrain } from "../format/terrain.ts";
import type { Ray } from "../geometry/solid.ts";
import { clamp, lerp, type Vec3 } from "../geometry/vector.ts";
import { memoize } from "../util/memo.ts";

/** The height of the ground at a place in plan. Nothing else may assume where the ground is. */
export interface Ground {
  (x: number, z: number): number;
  /** Absent where the ground is flat, or is a level's. */
  terrain?: Terrain;
  /** Where a level is its own floor: the ground that it lies over, and how far along a ray its floor is. */
  level?: { under: Ground; distanceAlong(ray: Ray): number | undefined };
}

/** Metres along a ray within which the ground is looked for. */
export const FURTHEST_GROUND = 5_000;

export const FLAT_GROUND: Ground = () => 0;

const groundOfTerrain = memoize((terrain: Terrain): Ground => {
  const { origin, spacing, heights } = terrain;
  const [lastRow, lastColumn] = [heights.length - 1, heights[0].length - 1];
  const heightAt = (x: number, z: number): number => {
    const u = clamp((x - origin[0]) / spacing, 0, lastColumn);
    const v = clamp((z - origin[1]) / spacing, 0, lastRow);
    const column = Math.floor(u);
    const row = Math.floor(v);
    const next = Math.min(column + 1, lastColumn);
    const near = heights[row];
    const far = heights[Math.min(row + 1, lastRow)];
    return lerp(lerp(near[column], near[next], u - column), lerp(far[column], far[next], u - column), v - row);
  };
  return Object.assign(heightAt, { terrain });
});

export const groundOf = (terrain: Terrain | undefined): Ground => (terrain ? groundOfTerrain(terrain) : FLAT_GROUND);

export const groundAlong = (ground: Ground, a: Vec3, b: Vec3, t: number): number =>
  ground(lerp(a[0], b[0], t), lerp(a[2], b[2], t));

function gridCrossings(from: number, to: number, lines: number): number[] {
  const shares: number[] = [];
  const last = Math.min(lines - 1, Math.floor(Math.max(from, to)));
  for (let line = Math.max(0, Math.ceil(Math.min(from, to))); line <= last; line++) {
    const t = (line - from) / (to - from);
    if (t > 0 && t < 1) shares.push(t);
  }
  return shares;
}

/**
 * Cuts the plan line from a to b into pieces over which the ground is straight to within `tolerance`. Gives the cuts
 * as shares of the line, from 0 to 1.
 * Within one grid square the ground's profile is a parabola, so its midpoint shows how far it bulges.
 */
export function groundBends(ground: Ground, a: Vec3, b: Vec3, tolerance: number): number[] {
  if (!ground.terrain) return [0, 1];
  const { origin, spacing, heights } = ground.terrain;
  const crossings = [
    ...gridCrossings((a[0] - origin[0]) / spacing, (b[0] - origin[0]) / spacing, heights[0].length),
    ...gridCrossings((a[2] - origin[1]) / spacing, (b[2] - origin[1]) / spacing, heights.length),
    1,
  ].sort((p, q) => p - q);
  const shares = [0];
  for (const end of crossings) {
    const start = shares[shares.length - 1];
    if (end - start < 1e-9) continue;
    const chord = (groundAlong(ground, a, b, start) + groundAlong(ground, a, b, end)) / 2;
    const bulge = Math.abs(groundAlong(ground, a, b, (start + end) / 2) - chord);
    const pieces = Math.max(1, Math.ceil(Math.sqrt(bulge / tolerance)));
    for (let i = 1; i <= pieces; i++) shares.push(lerp(start, end, i / pieces));
  }
  return shares.with(-1, 1);
}
