// A level is stored as hundreds of small glTF files, and glTF Transform takes longer to make a document of one than
// three-mesh-bvh takes to index it. So their one plain form is written here, and plainTriangles.ts reads it.

import { BufferUtils, type GLTF, type JSONDocument } from "@gltf-transform/core";
import { noBounds } from "../geometry/bounds.ts";
import type { Model, ModelMaterial, ModelTexture } from "./model.ts";

export type PlainMesh = JSONDocument;

/** The name of its one buffer. The other resources are pictures. */
export const DATA = "data";
export const [UNSIGNED_SHORT, UNSIGNED_INT, FLOAT] = [5123, 5125, 5126] as const;
/** One node, which is not moved. */
export const PLAIN_SCENE = { scene: 0, scenes: [{ nodes: [0] }], nodes: [{ name: "model", mesh: 0 }] };
export const PICTURE_EXTENSIONS: Record<string, string> = {
  "image/webp": "EXT_texture_webp",
  "image/avif": "EXT_texture_avif",
};
const [VERTICES, INDICES] = [34962, 34963];
const NEAREST = 9728;

function boundsOfVertices(positions: Float32Array): { min: number[]; max: number[] } {
  const { min, max } = noBounds();
  for (let i = 0; i < positions.length; i++) {
    if (positions[i] < min[i % 3]) min[i % 3] = positions[i];
    if (positions[i] > max[i % 3]) max[i % 3] = positions[i];
  }
  return { min, max };
}

/** A model as glTF, matt as the editor draws it. `uriOf` names the file of each picture. */
export function plainMeshOf({ surfaces }: Model, uriOf: (map: ModelTexture) => string): PlainMesh {
  const accessors: GLTF.IAccessor[] = [];
  const bufferViews: GLTF.IBufferView[] = [];
  const [chunks, textures, samplers]: [Uint8Array[], GLTF.ITexture[], GLTF.ISampler[]] = [[], [], []];
  const pictures: PlainMesh["resources"] = {};
  const extensions = new Set<string>();
  let byteOffset = 0;

  function addAccessor(values: Float32Array | Uint16Array | Uint32Array, size: number, more = {}): number {
    const { buffer, byteLength } = values;
    const chunk = BufferUtils.pad(new Uint8Array(buffer, values.byteOffset, byteLength));
    bufferViews.push({ buffer: 0, byteOffset, byteLength, target: size > 1 ? VERTICES : INDICES });
    chunks.push(chunk);
    byteOffset += chunk.length;
    const componentType = size > 1 ? FLOAT : values instanceof Uint16Array ? UNSIGNED_SHORT : UNSIGNED_INT;
    const type = (size > 1 ? `VEC${size}` : "SCALAR") as GLTF.AccessorType;
    return (
      accessors.push({ bufferView: accessors.length, componentType, type, count: values.length / size, ...more }) - 1
    );
  }

  function addTexture(map: ModelTexture): GLTF.ITextureInfo {
    const [uri, extension] = [uriOf(map), PICTURE_EXTENSIONS[map.mimeType]];
    pictures[uri] = map.image;
    const source = Object.keys(pictures).indexOf(uri);
    const [wrapS, wrapT] = map.wrap as GLTF.TextureWrapMode[];
    const sampler = samplers.push({ wrapS, wrapT, ...(map.pixelated && { magFilter: NEAREST }) }) - 1;
    if (extension) extensions.add(extension);
    return {
      index: textures.push({ sampler, ...(extension ? { extensions: { [extension]: { source } } } : { source }) }) - 1,
    };
  }

  function materialOf(given: ModelMaterial, hasUvs: boolean): GLTF.IMaterial {
    const [baseColorTexture, emissiveTexture] = [given.colorMap, given.emissiveMap].map((map) =>
      map && hasUvs ? addTexture(map) : undefined,
    );
    const baseColorFactor = [...given.color, given.opacity];
    const shines = given.emissive.some(Boolean) && (emissiveTexture || !given.emissiveMap);
    return {
      name: given.name || "model",
      pbrMetallicRoughness: { baseColorFactor, baseColorTexture, metallicFactor: 0, roughnessFactor: 0.9 },
      emissiveTexture,
      ...(shines && { emissiveFactor: given.emissive }),
      ...(given.alphaMode !== "OPAQUE" && { alphaMode: given.alphaMode }),
      ...(given.alphaMode === "MASK" && { alphaCutoff: given.alphaCutoff }),
      ...(given.doubleSided && { doubleSided: true }),
    };
  }

  const primitives = surfaces.map(({ positions, normals, colors, uvs, indices }, material) => ({
    attributes: {
      POSITION: addAccessor(positions, 3, boundsOfVertices(positions)),
      ...(normals && { NORMAL: addAccessor(normals, 3) }),
      ...(colors && { COLOR_0: addAccessor(colors, 3) }),
      ...(uvs && { TEXCOORD_0: addAccessor(uvs, 2) }),
    },
    indices: addAccessor(positions.length < 3 * 0xffff ? new Uint16Array(indices) : indices, 1),
    material,
  }));
  const materials = surfaces.map(({ material, uvs }) => materialOf(material, uvs !== undefined));
  const maps = surfaces.flatMap(({ material }) => [material.colorMap ?? [], material.emissiveMap ?? []].flat());
  const images = Object.keys(pictures).map((uri) => ({
    uri,
    mimeType: maps.find((map) => uriOf(map) === uri)?.mimeType,
  }));
  const json: GLTF.IGLTF = {
    asset: { version: "2.0" },
    ...(extensions.size > 0 && { extensionsUsed: [...extensions], extensionsRequired: [...extensions] }),
    ...PLAIN_SCENE,
    meshes: [{ name: "model", primitives }],
    materials,
    ...(images.length > 0 && { textures, samplers, images }),
    accessors,
    bufferViews,
    buffers: [{ uri: DATA, byteLength: byteOffset }],
  };
  return { json, resources: { [DATA]: BufferUtils.concat(chunks), ...pictures } };
}
