import type { Dent, Hit } from "../format/harbour.ts";
import { sameValue } from "../format/patchText.ts";
import {
  add,
  addScaled,
  cross,
  distance,
  magnitude,
  normalize,
  round,
  roundPoint,
  subtract,
  type Vec3,
} from "../geometry/vector.ts";
import { directionInPose, inPose, type Pose } from "./pose.ts";
import { carryOver, subdivide } from "./subdivide.ts";

/** Joules that make a dent of full depth: 100 kg at 10 m/s. */
export const FULL_ENERGY = 5_000;
/** Slower than this, in metres a second, a touch leaves no mark. */
export const SLOWEST_HIT = 1;
export const EDGES_A_RADIUS = 4;
/** How much darker the deepest part of a dent is, so that it shows in flat light. */
export const SCUFF = 0.5;

export const strengthOf = (mass: number, speed: number): number =>
  Math.min(1, Math.sqrt((0.5 * mass * speed * speed) / FULL_ENERGY));

const times = (a: Vec3, b: readonly number[]): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
const inverse = (scale: Vec3): number[] => scale.map((each) => 1 / each);

/** A contact in the world, as a hit that stays on its spot when the building is moved, turned, scaled or mirrored. */
export function hitOn(pose: Pose, scale: Vec3, point: Vec3, normal: Vec3, strength: number): Hit {
  return {
    at: roundPoint(times(inPose(pose, point), inverse(scale))),
    normal: roundPoint(times(directionInPose(pose, normal), scale.map(Math.sign))),
    strength: round(strength),
  };
}

export interface Surface {
  positions: ArrayLike<number>;
  normals?: ArrayLike<number>;
  indices: ArrayLike<number>;
}

export interface DentedSurface {
  positions: Float32Array<ArrayBuffer>;
  normals?: Float32Array<ArrayBuffer>;
  indices: Uint32Array<ArrayBuffer>;
  /** For `carryOver`. */
  parents: [number, number][];
  /** What to multiply each vertex's colour by. */
  shades: number[];
}

function renewNormals(normals: Float32Array, points: Vec3[], indices: number[], moved: boolean[]): void {
  const sums = new Map<number, Vec3>();
  for (let i = 0; i < indices.length; i += 3) {
    const corners = indices.slice(i, i + 3);
    const [a, b, c] = corners.map((corner) => points[corner]);
    for (const corner of corners.filter((each) => moved[each])) {
      sums.set(corner, add(sums.get(corner) ?? [0, 0, 0], cross(subtract(b, a), subtract(c, a))));
    }
  }
  for (let i = 0; i < points.length; i++) {
    const old = normalize([normals[i * 3], normals[i * 3 + 1], normals[i * 3 + 2]]);
    normals.set(normalize(sums.get(i) ?? old, old), i * 3);
  }
}

/**
 * A dented copy of a surface, subdivided round each hit. The surface and the hits are in the building's own frame,
 * before its `scale`; the radius and the depth are metres in the world.
 */
export function dentSurface(source: Surface, { radius, maxDeformDelta, hits }: Dent, scale: Vec3): DentedSurface {
  const blows = hits.map(({ at, normal, strength }) => ({
    at: times(at, scale),
    normal: normalize(times(normal, scale.map(Math.sign))),
    depth: strength * maxDeformDelta,
  }));
  const { positions } = source;
  const scaled = Array.from({ length: positions.length / 3 }, (_, i) =>
    times([positions[i * 3], positions[i * 3 + 1], positions[i * 3 + 2]], scale),
  );
  const nearest = (point: Vec3): number =>
    blows.reduce((least, { at }) => Math.min(least, distance(at, point)), Infinity);
  const fine = subdivide(scaled, source.indices, (point) => Math.max(radius / EDGES_A_RADIUS, nearest(point) - radius));

  const shades: number[] = [];
  const moved: boolean[] = [];
  const points = fine.points.map((point) => {
    let push: Vec3 = [0, 0, 0];
    let scuff = 0;
    for (const { at, normal, depth } of blows) {
      const near = 1 - distance(at, point) / radius;
      if (near <= 0) continue;
      const share = near * near * (3 - 2 * near);
      push = addScaled(push, normal, -depth * share);
      scuff += share * Math.min(1, (depth * 5) / radius);
    }
    const far = magnitude(push);
    moved.push(far > 0);
    shades.push(1 - SCUFF * Math.min(1, scuff));
    return times(addScaled(point, push, far > maxDeformDelta ? maxDeformDelta / far : 1), inverse(scale));
  });

  const normals = source.normals && carryOver(fine, source.normals, 3);
  if (normals) renewNormals(normals, points, fine.indices, moved);
  const indices = new Uint32Array(fine.indices);
  return { positions: new Float32Array(points.flat()), normals, indices, parents: fine.parents, shades };
}

/** The source's vertex colours, carried over and scuffed. */
export const dentedColors = (
  dented: DentedSurface,
  colors: ArrayLike<number>,
  size: number,
): Float32Array<ArrayBuffer> =>
  carryOver(dented, colors, size).map((value, i) =>
    i % size < 3 ? value * dented.shades[Math.floor(i / size)] : value,
  );

/** Play's hits less those that have been kept. Replaying a moment makes the same hits, so they are matched by value. */
export function withoutKept(played: readonly Hit[], kept: readonly Hit[]): readonly Hit[] {
  const unmatched = [...kept];
  return played.filter((hit) => {
    const index = unmatched.findIndex((other) => sameValue(other, hit));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}
