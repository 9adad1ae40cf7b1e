import type { Affine } from "../geometry/affine.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { Triangles } from "./triangles.ts";

/** A triangle where it stands. */
export interface PlacedTriangle {
  a: Vec3;
  b: Vec3;
  c: Vec3;
  /** On the side from which its corners run counter-clockwise. Its length is twice the area. */
  normal: Vec3;
  /** It is of glass, leaves or the like. */
  isBare: boolean;
}

function place(into: Vec3, m: Affine, positions: Float32Array, vertex: number): void {
  const x = positions[vertex * 3];
  const y = positions[vertex * 3 + 1];
  const z = positions[vertex * 3 + 2];
  into[0] = m[0] * x + m[3] * y + m[6] * z + m[9];
  into[1] = m[1] * x + m[4] * y + m[7] * z + m[10];
  into[2] = m[2] * x + m[5] * y + m[8] * z + m[11];
}

/** Visits each triangle once `m` has moved it, or one in every `stride`. What it is given is written over for the next. */
export function eachTriangle(
  { positions, indices, firstBare }: Triangles,
  m: Affine,
  visit: (triangle: PlacedTriangle) => void,
  stride = 1,
): void {
  const point = (): Vec3 => [0.5, 0.5, 0.5];
  const triangle = { a: point(), b: point(), c: point(), normal: point(), isBare: false };
  const { a, b, c, normal } = triangle;
  for (let i = 0; i < indices.length; i += 3 * stride) {
    place(a, m, positions, indices[i]);
    place(b, m, positions, indices[i + 1]);
    place(c, m, positions, indices[i + 2]);
    normal[0] = (b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1]);
    normal[1] = (b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]);
    normal[2] = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    triangle.isBare = indices[i] >= firstBare;
    visit(triangle);
  }
}
