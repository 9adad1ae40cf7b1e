import { type Bounds, include, noBounds } from "./bounds.ts";
import { cross, dot, scale, type Vec3 } from "./vector.ts";

/** Twelve numbers: where the X, Y and Z axes go, and then the origin. */
export type Affine = readonly number[];

export const IDENTITY: Affine = [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0];

/** From a 4 x 4 matrix in column order, as glTF's are. */
export const affineOfMatrix = (matrix: readonly number[]): Affine => matrix.filter((_, i) => i % 4 !== 3);

export const matrixOfAffine = (m: Affine): number[] =>
  [0, 3, 6, 9].flatMap((start) => [...m.slice(start, start + 3), start === 9 ? 1 : 0]);

export const scaling = ([x, y, z]: Vec3, shift: Vec3 = [0, 0, 0]): Affine => [x, 0, 0, 0, y, 0, 0, 0, z, ...shift];

/** The transform that stretches, then turns about +Y, then moves. */
export function affineOfPlacement(placement: { at: Vec3; cos: number; sin: number; scale?: Vec3 }): Affine {
  const { at, cos, sin, scale: [x, y, z] = [1, 1, 1] } = placement;
  return [cos * x, 0, -sin * x, 0, y, 0, sin * z, 0, cos * z, ...at];
}

export const transformed = (m: Affine, { 0: x, 1: y, 2: z }: Vec3): Vec3 => [
  m[0] * x + m[3] * y + m[6] * z + m[9],
  m[1] * x + m[4] * y + m[7] * z + m[10],
  m[2] * x + m[5] * y + m[8] * z + m[11],
];

/** `inner` first, then `outer`. */
export function composed(outer: Affine, inner: Affine): Affine {
  // Starting from fractions keeps every result one kind of array, which the loops that read it depend on for speed.
  const result = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
  for (let i = 0; i < 12; i += 3) {
    for (let row = 0; row < 3; row++) {
      const shift = i === 9 ? outer[9 + row] : 0;
      result[i + row] = outer[row] * inner[i] + outer[3 + row] * inner[i + 1] + outer[6 + row] * inner[i + 2] + shift;
    }
  }
  return result;
}

const columnOf = (m: Affine, index: number): Vec3 => [m[index * 3], m[index * 3 + 1], m[index * 3 + 2]];

/** Negative if it mirrors. */
export const determinant = (m: Affine): number => dot(columnOf(m, 0), cross(columnOf(m, 1), columnOf(m, 2)));

/** The transform that gives a point's distances from `origin` along three directions. */
export function measuring(origin: Vec3, u: Vec3, v: Vec3, w: Vec3): Affine {
  return [u[0], v[0], w[0], u[1], v[1], w[1], u[2], v[2], w[2], -dot(u, origin), -dot(v, origin), -dot(w, origin)];
}

export function inverted(m: Affine): Affine {
  const [x, y, z, origin] = [0, 1, 2, 3].map((index) => columnOf(m, index));
  const [u, v, w] = [cross(y, z), cross(z, x), cross(x, y)].map((row) => scale(row, 1 / determinant(m)));
  return measuring(origin, u, v, w);
}

/** The bounds of a box's eight corners after the transform. */
export function transformedBounds(m: Affine, { min, max }: Bounds): Bounds {
  const bounds = noBounds();
  for (let i = 0; i < 8; i++) {
    include(bounds, transformed(m, [(i & 1 ? max : min)[0], (i & 2 ? max : min)[1], (i & 4 ? max : min)[2]]));
  }
  return bounds;
}

const JACOBI_SWEEPS = 12;

/** Two transforms without shear that make `m` when the second is applied first: one stretches and turns, one turns. */
export function withoutShear(m: Affine): [outer: Affine, inner: Affine] {
  let [outer, turn] = [m, IDENTITY];
  // Each step turns two columns in their plane until they are at right angles.
  for (let step = 0; step < 3 * JACOBI_SWEEPS; step++) {
    const [i, j] = [step % 3, (step + 1) % 3];
    const [p, q] = [columnOf(outer, i), columnOf(outer, j)];
    if (Math.abs(dot(p, q)) < 1e-12) continue;
    const angle = Math.atan2(2 * dot(p, q), dot(p, p) - dot(q, q)) / 2;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const rotation = IDENTITY.with(i * 4, cos)
      .with(i * 3 + j, sin)
      .with(j * 3 + i, -sin)
      .with(j * 4, cos);
    [outer, turn] = [composed(outer, rotation), composed(turn, rotation)];
  }
  return [outer, inverted(turn)];
}
