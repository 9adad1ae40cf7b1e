import { distance, mix, type Vec3 } from "../geometry/vector.ts";

export interface Subdivided {
  /** The source's points, then the new ones. */
  points: Vec3[];
  /** For each new point, the two earlier ones that it lies half way between. */
  parents: [number, number][];
  indices: number[];
}

const DEEPEST = 40;

/**
 * Halves edges until none is longer than `longest` allows at its middle. The verdict depends on the edge alone, so
 * faces that meet along it split it alike and no crack opens, even if they share no vertices.
 */
export function subdivide(
  source: readonly Vec3[],
  triangles: ArrayLike<number>,
  longest: (at: Vec3) => number,
): Subdivided {
  const result: Subdivided = { points: [...source], parents: [], indices: [] };
  const { points, parents, indices } = result;
  const middles = new Map<number, number>();

  function middleOf(a: number, b: number): number {
    const key = Math.min(a, b) * 2 ** 26 + Math.max(a, b);
    const known = middles.get(key);
    if (known !== undefined) return known;
    middles.set(key, points.length);
    parents.push([a, b]);
    return points.push(mix(points[a], points[b], 0.5)) - 1;
  }

  function lengthIfTooLong(a: number, b: number): number {
    const length = distance(points[a], points[b]);
    // The margin stops rounding error from splitting an edge in one face but not in its neighbour.
    return length > longest(mix(points[a], points[b], 0.5)) * 1.000_137 ? length : 0;
  }

  function split(corners: number[], depth: number): void {
    const lengths = corners.map((corner, i) => lengthIfTooLong(corner, corners[(i + 1) % 3]));
    const first = lengths.indexOf(Math.max(...lengths));
    if (lengths[first] === 0 || depth === DEEPEST) {
      indices.push(...corners);
      return;
    }
    const [a, b, c] = [0, 1, 2].map((i) => corners[(first + i) % 3]);
    const middle = middleOf(a, b);
    split([a, middle, c], depth + 1);
    split([middle, b, c], depth + 1);
  }

  for (let i = 0; i < triangles.length; i += 3) split([triangles[i], triangles[i + 1], triangles[i + 2]], 0);
  return result;
}

/** Any other vertex attribute, with values for the new points. */
export function carryOver(
  { parents }: Pick<Subdivided, "parents">,
  values: ArrayLike<number>,
  size: number,
): Float32Array<ArrayBuffer> {
  const carried = new Float32Array(values.length + parents.length * size);
  carried.set(values);
  parents.forEach(([a, b], index) => {
    for (let i = 0; i < size; i++) {
      carried[values.length + index * size + i] = (carried[a * size + i] + carried[b * size + i]) / 2;
    }
  });
  return carried;
}
