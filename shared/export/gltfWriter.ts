import type { Accessor, Document, GLTF, Material, Primitive } from "@gltf-transform/core";

type Floats = Float32Array<ArrayBuffer>;

/** JavaScript engines differ in the last bit of a sine. Snapping to this grid keeps that out of the file. */
const GRID = 2 ** 17;
export const snap = (value: number): number => Math.floor(value * GRID + 0.5) / GRID;

export function addAccessor(
  document: Document,
  type: GLTF.AccessorType,
  array: Floats | Uint32Array<ArrayBuffer>,
): Accessor {
  const buffer = document.getRoot().listBuffers()[0] ?? document.createBuffer();
  return document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
}

export interface Surface {
  positions: Floats;
  normals?: Floats;
  /** Three or four to a vertex. */
  colors?: Floats;
  uv0?: Floats;
  uv1?: Floats;
  indices: Uint32Array<ArrayBuffer>;
}

/** The arrays are neither copied nor changed: `writeGlb` snaps them as it writes. */
export function addPrimitive(document: Document, surface: Surface, material: Material): Primitive {
  const { positions, normals, colors, uv0, uv1, indices } = surface;
  const primitive = document.createPrimitive();
  const attributes = { POSITION: positions, NORMAL: normals, COLOR_0: colors, TEXCOORD_0: uv0, TEXCOORD_1: uv1 };
  for (const [name, values] of Object.entries(attributes)) {
    if (!values) continue;
    const type = `VEC${(3 * values.length) / positions.length}` as GLTF.AccessorType;
    primitive.setAttribute(name, addAccessor(document, type, values));
  }
  return primitive.setIndices(addAccessor(document, "SCALAR", indices)).setMaterial(material);
}
