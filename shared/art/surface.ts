import { addScaled, cross, dot, magnitude, normalize, scale, subtract, type Vec3 } from "../geometry/vector.ts";

type Floats = Float32Array<ArrayBuffer>;

/** Triangles that an engine's standard material can draw. */
export interface ArtSurface {
  positions: Floats;
  normals: Floats;
  uv0?: Floats;
  /** Three to a vertex. */
  colors?: Floats;
  indices: Uint32Array<ArrayBuffer>;
}

type Unlit = Omit<ArtSurface, "normals">;

/** Twice the area under which a triangle counts as having none. */
const LEAST_AREA = 2e-8;
/** Exported numbers lie on this grid, so that is where an area is measured. */
const GRID = 2 ** 17;

export const vectorAt = (values: ArrayLike<number>, index: number): Vec3 => [
  values[3 * index],
  values[3 * index + 1],
  values[3 * index + 2],
];

/** The way that a triangle faces, or undefined if it has no area. */
export function faceOf(positions: ArrayLike<number>, corners: readonly number[]): Vec3 | undefined {
  const onGrid = (index: number) => vectorAt(positions, index).map((value) => Math.round(value * GRID) / GRID) as Vec3;
  const [a, b, c] = corners.map(onGrid);
  const face = cross(subtract(b, a), subtract(c, a));
  const area = magnitude(face);
  return area > LEAST_AREA ? scale(face, 1 / area) : undefined;
}

export function* trianglesOf({ indices }: Pick<ArtSurface, "indices">): Generator<number[]> {
  for (let i = 0; i < indices.length; i += 3) yield [indices[i], indices[i + 1], indices[i + 2]];
}

export function withoutSlivers(surface: Unlit): Unlit {
  const kept = [...trianglesOf(surface)].filter((corners) => faceOf(surface.positions, corners));
  return { ...surface, indices: new Uint32Array(kept.flat()) };
}

export function withFlatNormals(surface: Unlit): ArtSurface {
  const { positions, uv0, colors, indices } = surface;
  const unwelded = (values: Floats, width: number): Floats =>
    Float32Array.from(
      { length: indices.length * width },
      (_, i) => values[indices[(i / width) | 0] * width + (i % width)],
    );
  const faces = [...trianglesOf(surface)].map((corners) => faceOf(positions, corners) ?? [0, 1, 0]);
  return {
    positions: unwelded(positions, 3),
    normals: new Float32Array(faces.flatMap((face) => [...face, ...face, ...face])),
    uv0: uv0 && unwelded(uv0, 2),
    colors: colors && unwelded(colors, 3),
    indices: indices.map((_, i) => i),
  };
}

/** glTF's four numbers to a vertex. With them, every engine reads a normal map the same way. */
export function tangentsOf(surface: ArtSurface, uvs: Floats): Floats {
  const { positions, normals } = surface;
  const [alongU, alongV] = [new Float64Array(positions.length), new Float64Array(positions.length)];
  for (const corners of trianglesOf(surface)) {
    const [a, b, c] = corners;
    const [ab, ac] = [b, c].map((corner) => subtract(vectorAt(positions, corner), vectorAt(positions, a)));
    const [ub, vb, uc, vc] = [2 * b, 2 * b + 1, 2 * c, 2 * c + 1].map((at) => uvs[at] - uvs[2 * a + (at & 1)]);
    const hand = Math.sign(ub * vc - uc * vb);
    const u = normalize(addScaled(scale(ab, hand * vc), ac, -hand * vb), [0, 0, 0]);
    const v = normalize(addScaled(scale(ac, hand * ub), ab, -hand * uc), [0, 0, 0]);
    for (const corner of corners) {
      for (let axis = 0; axis < 3; axis++) {
        alongU[3 * corner + axis] += u[axis];
        alongV[3 * corner + axis] += v[axis];
      }
    }
  }
  const tangents = new Float32Array((4 * positions.length) / 3);
  for (let i = 0; i < positions.length / 3; i++) {
    const [normal, u] = [vectorAt(normals, i), vectorAt(alongU, i)];
    const any = normalize(cross(normal, [0, 1, 0]), [1, 0, 0]);
    const tangent = normalize(addScaled(u, normal, -dot(u, normal)), any);
    // A picture's v runs down, and its green up.
    tangents.set([...tangent, dot(cross(normal, tangent), vectorAt(alongV, i)) > 0 ? -1 : 1], 4 * i);
  }
  return tangents;
}
