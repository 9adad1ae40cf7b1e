// Two-dimensional simplex noise. It is part of the file format: seaShader.ts and the Godot addon repeat it.
// Its hash is Ashima Arts' permutation polynomial, whose whole numbers stay under 2^24 and so are exact in a shader.
import type { Vec2 } from "../geometry/vector.ts";

export const SKEW = (Math.sqrt(3) - 1) / 2;
export const UNSKEW = (3 - Math.sqrt(3)) / 6;
/** The lattice repeats after this many cells. */
export const PERIOD = 289;
export const GRADIENTS = 41;
/** Brings the highest peak to just under 1. */
export const GAIN = 99.2;

export const wrap = (value: number, period = PERIOD): number => value - period * Math.floor(value / period);

const permute = (value: number): number => wrap((34 * value + 10) * value);

/** Where a point of the noise's plane is on its lattice of triangles. */
export const onLattice = (x: number, y: number): Vec2 => [x + (x + y) * SKEW, y + (x + y) * SKEW];

function corner(i: number, j: number, u: number, v: number): number {
  const x = u - (u + v) * UNSKEW;
  const y = v - (u + v) * UNSKEW;
  const weight = Math.max(0, 0.5 - x * x - y * y);
  // One of 41 points round a diamond.
  const turn = (2 * wrap(permute(permute(wrap(j)) + wrap(i)), GRADIENTS) + 1) / GRADIENTS - 1;
  const towardX = turn - Math.floor(turn + 0.5);
  const towardY = Math.abs(turn) - 0.5;
  return (weight ** 4 * (towardX * x + towardY * y)) / Math.sqrt(towardX * towardX + towardY * towardY);
}

/** From -1 to 1. */
export function simplex(x: number, y: number): number {
  const [a, b] = onLattice(x, y);
  const [i, j] = [Math.floor(a), Math.floor(b)];
  const [u, v] = [a - i, b - j];
  const across = u > v ? 1 : 0;
  const middle = corner(i + across, j + 1 - across, u - across, v - 1 + across);
  return GAIN * (corner(i, j, u, v) + middle + corner(i + 1, j + 1, u - 1, v - 1));
}
