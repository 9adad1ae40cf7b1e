import { type Accessor, type Material, MathUtils, type mat4, Primitive } from "@gltf-transform/core";
import { cross, dot, normalize, scale, type Vec3 } from "../geometry/vector.ts";
import { materialOf, uvMappingOf } from "./materials.ts";
import { ModelError, type ModelSurface } from "./model.ts";

/** A primitive where a node puts it. */
export interface PlacedPrimitive {
  primitive: Primitive;
  matrix: mat4;
}

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;

const vertexCount = (primitive: Primitive): number => primitive.getAttribute("POSITION")?.getCount() ?? 0;

/** Zero for points and lines. */
export function triangleCountOf(primitive: Primitive): number {
  const corners = vertexCount(primitive) && (primitive.getIndices()?.getCount() ?? vertexCount(primitive));
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN ? Math.max(0, corners - 2) : 0;
}

/** The place in a primitive's list of one of a triangle's three corners. */
function cornerOf(mode: number, triangle: number, corner: number): number {
  if (mode === TRIANGLES) return triangle * 3 + corner;
  if (corner === 0) return mode === TRIANGLE_FAN ? 0 : triangle;
  return triangle + (mode === TRIANGLE_STRIP && triangle % 2 === 1 ? 3 - corner : corner);
}

/** All of its numbers at once: the library takes several times as long to give them element by element. */
function valuesOf(accessor: Accessor): ArrayLike<number> {
  const [values, type] = [accessor.getArray() ?? [], accessor.getComponentType()];
  return accessor.getNormalized()
    ? new Float64Array(values).map((value) => MathUtils.decodeNormalizedInt(value, type))
    : values;
}

/** The zeros turn -0 into 0, which the fingerprints that cells remember count on. */
const blend = ({ 0: x, 1: y, 2: z }: Vec3[], v: number[]): Vec3 => [
  0 + x[0] * v[0] + y[0] * v[1] + z[0] * v[2],
  0 + x[1] * v[0] + y[1] * v[1] + z[1] * v[2],
  0 + x[2] * v[0] + y[2] * v[1] + z[2] * v[2],
];

function placePoints(into: Float32Array, first: number, accessor: Accessor, m: mat4): void {
  const [all, size] = [valuesOf(accessor), accessor.getElementSize()];
  for (let from = 0, to = first * 3; from < all.length; from += size, to += 3) {
    const x = all[from];
    const y = size > 1 ? all[from + 1] : Number.NaN;
    const z = size > 2 ? all[from + 2] : Number.NaN;
    into[to] = m[12] + m[0] * x + m[4] * y + m[8] * z;
    into[to + 1] = m[13] + m[1] * x + m[5] * y + m[9] * z;
    into[to + 2] = m[14] + m[2] * x + m[6] * y + m[10] * z;
  }
}

/** Gives the place in `into` after the last one. */
function addIndices(into: Uint32Array, start: number, primitive: Primitive, firstVertex: number, hand: number): number {
  const [indices, mode, count] = [primitive.getIndices()?.getArray(), primitive.getMode(), vertexCount(primitive)];
  let next = start;
  for (let triangle = 0, all = triangleCountOf(primitive); triangle < all; triangle++) {
    for (let k = 0; k < 3; k++) {
      const corner = cornerOf(mode, triangle, hand < 0 ? 2 - k : k);
      const index = indices ? indices[corner] : corner;
      if (!(index < count)) throw new ModelError(`a triangle uses vertex ${index} of a mesh that has ${count}`);
      into[next++] = firstVertex + index;
    }
  }
  return next;
}

/** Joins primitives of one material into one surface. */
export function surfaceOf(placed: PlacedPrimitive[], material: Material | null, warnings: string[]): ModelSurface {
  const total = (countOf: (primitive: Primitive) => number): number =>
    placed.reduce((sum, { primitive }) => sum + countOf(primitive), 0);
  const having = (name: string): number => total((primitive) => Number(primitive.getAttribute(name) !== null));
  const vertices = total(vertexCount);
  const uv = uvMappingOf(material);
  const surface: ModelSurface = {
    positions: new Float32Array(vertices * 3),
    normals: having("NORMAL") === placed.length ? new Float32Array(vertices * 3) : undefined,
    uvs: having(uv.attribute) > 0 ? new Float32Array(vertices * 2) : undefined,
    colors: having("COLOR_0") > 0 ? new Float32Array(vertices * 3).fill(1) : undefined,
    indices: new Uint32Array(total(triangleCountOf) * 3),
    material: materialOf(material, warnings),
  };

  let [firstVertex, nextIndex] = [0, 0];
  for (const { primitive, matrix } of placed) {
    const [x, y, z] = [0, 4, 8].map((start) => matrix.slice(start, start + 3) as Vec3);
    const hand = dot(x, cross(y, z)) < 0 ? -1 : 1;
    // The inverse transpose, up to a positive factor.
    const normalAxes = [cross(y, z), cross(z, x), cross(x, y)].map((axis) => scale(axis, hand));
    const count = vertexCount(primitive);
    const copy = (name: string, into: Float32Array | undefined, change: (element: number[]) => number[]): void => {
      const accessor = primitive.getAttribute(name);
      if (!into || !accessor) return;
      const [all, size] = [valuesOf(accessor), accessor.getElementSize()];
      const element: number[] = [];
      for (let i = 0; i < count; i++) {
        for (let k = 0; k < size; k++) element[k] = all[i * size + k];
        const values = change(element);
        for (let k = 0; k < values.length; k++) into[(firstVertex + i) * values.length + k] = values[k];
      }
    };
    placePoints(surface.positions, firstVertex, primitive.getAttribute("POSITION") as Accessor, matrix);
    copy("NORMAL", surface.normals, (n) => normalize(blend(normalAxes, n)));
    copy(uv.attribute, surface.uvs, uv.move);
    copy("COLOR_0", surface.colors, (color) => color.slice(0, 3));

    nextIndex = addIndices(surface.indices, nextIndex, primitive, firstVertex, hand);
    firstVertex += count;
  }
  return surface;
}
