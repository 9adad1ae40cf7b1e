import type { Zone } from "../format/cell.ts";
import { boundsOfLine, type PlanBounds } from "../geometry/planIndex.ts";
import { mix, type Vec2, type Vec3 } from "../geometry/vector.ts";
import { compareText } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";

export interface Outline extends PlanBounds {
  zone: Zone;
  area: number;
}

const edgesOf = ({ points }: Zone): [Vec2, Vec2][] => points.map((p, i) => [p, points[(i + 1) % points.length]]);

function outlineOf(zone: Zone): Outline {
  const [x0, z0] = zone.points[0];
  const twice = edgesOf(zone).reduce((sum, [p, q]) => sum + (p[0] - x0) * (q[1] - z0) - (q[0] - x0) * (p[1] - z0), 0);
  const [xs, zs] = [0, 1].map((axis) => zone.points.map((point) => point[axis]));
  const bounds = { minX: Math.min(...xs), maxX: Math.max(...xs), minZ: Math.min(...zs), maxZ: Math.max(...zs) };
  return { zone, area: Math.abs(twice) / 2, ...bounds };
}

/** Smallest first, because where zones overlap the smaller wins. */
export const outlinesOf: (zones: readonly Zone[]) => Outline[] = memoize((zones) =>
  zones.map(outlineOf).sort((p, q) => p.area - q.area || compareText(p.zone.id, q.zone.id)),
);

export function containsInPlan({ zone: { points }, minX, maxX, minZ, maxZ }: Outline, [x, , z]: Vec3): boolean {
  if (x < minX || x > maxX || z < minZ || z > maxZ) return false;
  let inside = false;
  for (let i = 0, j = points.length - 1; i < points.length; j = i++) {
    const [p, q] = [points[i], points[j]];
    if (p[1] > z !== q[1] > z && x < p[0] + ((z - p[1]) * (q[0] - p[0])) / (q[1] - p[1])) inside = !inside;
  }
  return inside;
}

/** The smallest zone that contains a point and sets `key`. */
export function zoneAt(
  outlines: readonly Outline[],
  key: "mess" | "state" | "keepClear" | "style",
  point: Vec3,
): Zone | undefined {
  return outlines.find((outline) => outline.zone[key] !== undefined && containsInPlan(outline, point))?.zone;
}

/** A zone to be kept clear that the plan line from a to b passes through, and the share at which it does. */
export function clearZoneCrossed(
  outlines: readonly Outline[],
  a: Vec3,
  b: Vec3,
): { zone: Zone; share: number } | undefined {
  const line = boundsOfLine(a, b);
  const near = outlines.filter(
    ({ zone, minX, maxX, minZ, maxZ }) =>
      zone.keepClear !== undefined && minX <= line.maxX && maxX >= line.minX && minZ <= line.maxZ && maxZ >= line.minZ,
  );
  if (near.length === 0) return undefined;
  // The line is cut wherever it meets the line of an edge; each piece is then wholly in or out of every zone.
  const cuts = near
    .flatMap(({ zone }) => edgesOf(zone))
    .map(([p, q]) => {
      const [dx, dz] = [q[0] - p[0], q[1] - p[1]];
      return ((p[0] - a[0]) * dz - (p[1] - a[2]) * dx) / ((b[0] - a[0]) * dz - (b[2] - a[2]) * dx);
    });
  const shares = [0, ...cuts.filter((t) => t > 0 && t < 1).sort((p, q) => p - q), 1];
  for (let i = 1; i < shares.length; i++) {
    const share = (shares[i - 1] + shares[i]) / 2;
    const zone = shares[i] - shares[i - 1] > 1e-9 ? zoneAt(near, "keepClear", mix(a, b, share)) : undefined;
    if (zone?.keepClear) return { zone, share };
  }
  return undefined;
}
