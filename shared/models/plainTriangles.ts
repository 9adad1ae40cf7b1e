import type { GLTF } from "@gltf-transform/core";
import type { Triangles } from "../obstacles/triangles.ts";
import { openContainer } from "./container.ts";
import { areFinite, boundsOfSurfaces } from "./flatten.ts";
import { MODEL_LIMITS } from "./model.ts";
import { type Shape, trianglesOfShapes } from "./modelTriangles.ts";
import { FLOAT, PICTURE_EXTENSIONS, PLAIN_SCENE, UNSIGNED_INT, UNSIGNED_SHORT } from "./plainMesh.ts";

const ARRAYS = { [FLOAT]: Float32Array, [UNSIGNED_SHORT]: Uint16Array, [UNSIGNED_INT]: Uint32Array };
const PLAIN_TEXT = JSON.stringify(PLAIN_SCENE);

/** Undefined unless it is tightly packed, and lies within its view. */
function valuesOf({ accessors = [], bufferViews = [] }: GLTF.IGLTF, data: ArrayBuffer, index: number, size: number) {
  const { bufferView = -1, componentType, type, count, byteOffset, sparse, normalized } = accessors[index];
  const view = bufferViews[bufferView];
  if (byteOffset || sparse || normalized || view.byteStride || view.buffer !== 0) return undefined;
  if (type !== (size > 1 ? `VEC${size}` : "SCALAR")) return undefined;
  const values = new ARRAYS[componentType as keyof typeof ARRAYS](data, view.byteOffset ?? 0, count * size);
  return values.byteLength === view.byteLength && count > 0 ? values : undefined;
}

function areBelow(indices: Uint32Array, count: number): boolean {
  for (let i = 0; i < indices.length; i++) if (indices[i] >= count) return false;
  return true;
}

function shapesOf(bytes: Uint8Array): Shape[] | undefined {
  const { json, binary } = openContainer(bytes);
  const { asset, scene, scenes, nodes, meshes = [], materials = [], buffers = [], extensionsUsed = [] } = json;
  if (!binary || buffers[0].uri || asset.minVersion || JSON.stringify({ scene, scenes, nodes }) !== PLAIN_TEXT)
    return undefined;
  const extensions = [...extensionsUsed, ...(json.extensionsRequired ?? [])];
  if (extensions.some((name) => !Object.values(PICTURE_EXTENSIONS).includes(name))) return undefined;
  const shapes: Shape[] = [];
  for (const { attributes, indices: list = -1, material, ...others } of meshes[0].primitives) {
    if (material !== shapes.length || Object.keys(others).length > 0) return undefined;
    const positions = valuesOf(json, binary.buffer, attributes.POSITION, 3);
    const stored = valuesOf(json, binary.buffer, list, 1);
    if (!(positions instanceof Float32Array) || !stored || stored instanceof Float32Array) return undefined;
    const indices = new Uint32Array(stored);
    if (indices.length % 3 !== 0 || !areBelow(indices, positions.length / 3) || !areFinite(positions)) return undefined;
    const { name, alphaMode = "OPAQUE", pbrMetallicRoughness } = materials[material];
    const opacity = pbrMetallicRoughness?.baseColorFactor?.[3] ?? 1;
    shapes.push({ positions, indices, material: { name, alphaMode, opacity } });
    const most = shapes.reduce((sum, each) => sum + Math.max(each.indices.length, each.positions.length / 3), 0);
    if (most > 3 * MODEL_LIMITS.triangles) return undefined;
  }
  return shapes;
}

/**
 * The triangles of a file in the form that plainMesh.ts writes, without its pictures. Any other file gives undefined,
 * and so does a damaged one: the general reader says what is wrong with it.
 */
export function plainTriangles(bytes: Uint8Array): Triangles | undefined {
  try {
    const shapes = shapesOf(bytes);
    return shapes?.length ? trianglesOfShapes(shapes, boundsOfSurfaces(shapes)) : undefined;
  } catch {
    return undefined;
  }
}
