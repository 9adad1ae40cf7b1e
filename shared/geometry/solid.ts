import { include, noBounds } from "./bounds.ts";
import { type Catenary, heightAt, lowestShare, solveCatenary } from "./catenary.ts";
import { directionToLocal, directionToWorld, type Frame, toLocal } from "./frame.ts";
import type { PlanBounds } from "./planIndex.ts";
import { dot, lerp, normalize, type Vec3 } from "./vector.ts";

/** A roof face: its height above the solid's base is `base + x * perX + z * perZ`, in the solid's own frame. */
export interface Slope {
  base: number;
  perX: number;
  perZ: number;
}

/** An upright box, cut down by `slopes` when it is a pitched roof. `at` is the centre of its base. */
export interface Solid extends Frame, PlanBounds {
  size: Vec3;
  slopes: readonly Slope[];
}

/** A curve may dip this far into a solid and still only touch it. */
export const TOUCH = 1e-4;

export function planBoundsOf({ at, cos, sin }: Frame, size: Vec3): PlanBounds {
  const reachX = (Math.abs(cos) * size[0] + Math.abs(sin) * size[2]) / 2;
  const reachZ = (Math.abs(sin) * size[0] + Math.abs(cos) * size[2]) / 2;
  return { minX: at[0] - reachX, minZ: at[2] - reachZ, maxX: at[0] + reachX, maxZ: at[2] + reachZ };
}

export function makeSolid(frame: Frame, size: Vec3, slopes: readonly Slope[] = []): Solid {
  return { ...frame, ...planBoundsOf(frame, size), size, slopes };
}

/** The shares of the plan line from a to b between which it is over the solid's footprint, less `inset`. */
export function clipToFootprint(solid: Solid, a: Vec3, b: Vec3, inset = TOUCH): [number, number] | undefined {
  const { at, cos, sin, size } = solid;
  const x = a[0] - at[0];
  const z = a[2] - at[2];
  const dx = b[0] - a[0];
  const dz = b[2] - a[2];
  let enter = 0;
  let leave = 1;
  for (let axis = 0; axis <= 2; axis += 2) {
    const start = axis === 0 ? cos * x - sin * z : cos * z + sin * x;
    const run = axis === 0 ? cos * dx - sin * dz : cos * dz + sin * dx;
    const half = size[axis] / 2 - inset;
    if (Math.abs(run) < 1e-12) {
      if (Math.abs(start) >= half) return undefined;
      continue;
    }
    const towards = run > 0 ? half : -half;
    enter = Math.max(enter, (-towards - start) / run);
    leave = Math.min(leave, (towards - start) / run);
  }
  return enter < leave ? [enter, leave] : undefined;
}

const slopeHeight = (slope: Slope, local: Vec3): number => slope.base + local[0] * slope.perX + local[2] * slope.perZ;

/** The height of the solid's top at a point over its footprint. */
export function topAt(solid: Solid, p: Vec3): number {
  let height = solid.size[1];
  if (solid.slopes.length > 0) {
    const local = toLocal(solid, p);
    for (const slope of solid.slopes) height = Math.min(height, slopeHeight(slope, local));
  }
  return solid.at[1] + height;
}

/** `from`, the shares at which the plan line from a to b may cross a ridge or a hip, and `to`, in order. */
export function creases(solid: Solid, a: Vec3, b: Vec3, from: number, to: number): number[] {
  if (solid.slopes.length === 0) return [from, to];
  const [start, end] = [toLocal(solid, a), toLocal(solid, b)];
  const shares = [from, to];
  solid.slopes.forEach((first, i) => {
    for (const second of solid.slopes.slice(i + 1)) {
      const gap = slopeHeight(first, start) - slopeHeight(second, start);
      const t = gap / (gap - slopeHeight(first, end) + slopeHeight(second, end));
      if (t > from && t < to) shares.push(t);
    }
  });
  return shares.sort((p, q) => p - q);
}

/**
 * A share of the curve at which it is in the solid, or undefined if it stays out. Nothing is sampled: over the
 * footprint the curve is inside exactly when it is somewhere above the base and somewhere below the top.
 */
export function curveEntry(curve: Catenary, solid: Solid, over: [number, number]): number | undefined {
  const { 0: from, 1: to } = over;
  const base = solid.at[1] + TOUCH;
  const atFrom = heightAt(curve, from);
  if (atFrom <= base && heightAt(curve, to) <= base) return undefined;

  const { a, b } = curve;
  const top = (t: number): number => topAt(solid, [lerp(a[0], b[0], t), 0, lerp(a[2], b[2], t)]) - TOUCH;
  const shares = creases(solid, a, b, from, to);
  for (let i = 1; i < shares.length; i++) {
    const start = shares[i - 1];
    const end = shares[i];
    if (end - start < 1e-12) continue;
    const startTop = top(start);
    if (atFrom > base && i === 1 && atFrom < startTop) return from;
    const rise = (top(end) - startTop) / (end - start);
    const t = lowestShare(curve, start, end, rise);
    if (heightAt(curve, t) < startTop + rise * (t - start)) return t;
  }
  return undefined;
}

export function segmentEnters(solid: Solid, a: Vec3, b: Vec3): boolean {
  if (Math.min(a[1], b[1]) >= solid.at[1] + solid.size[1]) return false;
  const over = clipToFootprint(solid, a, b);
  return over !== undefined && curveEntry(solveCatenary(a, b, 0), solid, over) !== undefined;
}

export const containsPoint = (solid: Solid, p: Vec3): boolean => segmentEnters(solid, p, p);

export function polylineEnters(solids: readonly Solid[], points: readonly Vec3[]): boolean {
  if (solids.length === 0) return false;
  const bounds = noBounds();
  for (const point of points) include(bounds, point);
  const { min, max } = bounds;
  for (const solid of solids) {
    if (solid.minX > max[0] || solid.maxX < min[0] || solid.minZ > max[2] || solid.maxZ < min[2]) continue;
    if (solid.at[1] > max[1] || solid.at[1] + solid.size[1] < min[1]) continue;
    for (let i = 1; i < points.length; i++) if (segmentEnters(solid, points[i - 1], points[i])) return true;
  }
  return false;
}

/** Whether the boxes of two solids come within `margin` of each other in plan, and share some height. */
export function solidsOverlap(p: Solid, q: Solid, margin: number): boolean {
  if (p.at[1] + TOUCH >= q.at[1] + q.size[1] || q.at[1] + TOUCH >= p.at[1] + p.size[1]) return false;
  const separates = (own: Solid, other: Solid): boolean => {
    const centre = toLocal(own, other.at);
    const [cos, , sin] = directionToLocal(own, directionToWorld(other, [1, 0, 0]));
    const bounds = planBoundsOf({ at: centre, yaw: 0, cos, sin }, other.size);
    const [halfX, halfZ] = [own.size[0] / 2 + margin - TOUCH, own.size[2] / 2 + margin - TOUCH];
    return bounds.minX > halfX || bounds.maxX < -halfX || bounds.minZ > halfZ || bounds.maxZ < -halfZ;
  };
  return !separates(p, q) && !separates(q, p);
}

export interface Ray {
  origin: Vec3;
  /** Of unit length. */
  direction: Vec3;
  /** A level's triangles above this height are cut away, and it passes through them. */
  ceiling?: number;
}

/** Where a ray from outside first meets the solid. */
export function castRay(solid: Solid, ray: Ray): { distance: number; normal: Vec3 } | undefined {
  const origin = toLocal(solid, ray.origin);
  const direction = directionToLocal(solid, ray.direction);
  const [width, height, depth] = solid.size;
  const faces: [Vec3, number][] = [
    [[1, 0, 0], width / 2],
    [[-1, 0, 0], width / 2],
    [[0, 0, 1], depth / 2],
    [[0, 0, -1], depth / 2],
    [[0, 1, 0], height],
    [[0, -1, 0], 0],
    ...solid.slopes.map((slope): [Vec3, number] => [[-slope.perX, 1, -slope.perZ], slope.base]),
  ];
  let enter = 0;
  let leave = Number.POSITIVE_INFINITY;
  let entered: Vec3 | undefined;
  for (const [normal, limit] of faces) {
    const gap = limit - dot(normal, origin);
    const closing = dot(normal, direction);
    if (closing === 0 && gap < 0) return undefined;
    if (closing > 0) leave = Math.min(leave, gap / closing);
    if (closing < 0 && gap / closing > enter) [enter, entered] = [gap / closing, normal];
  }
  if (!entered || enter > leave) return undefined;
  return { distance: enter, normal: directionToWorld(solid, normalize(entered)) };
}
