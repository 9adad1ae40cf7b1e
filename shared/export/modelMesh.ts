import type { Document, GLTF, Material, Mesh, Texture, TextureInfo } from "@gltf-transform/core";
import type { Model, ModelMaterial, ModelTexture } from "../models/model.ts";
import { memoize } from "../util/memo.ts";
import { addPrimitive } from "./gltfWriter.ts";

const NEAREST = 9728;

/** Other kinds of picture need an extension, without which Godot 3 and many viewers refuse the whole file. */
export const isPlainPicture = ({ mimeType }: ModelTexture): boolean => ["image/png", "image/jpeg"].includes(mimeType);

type PictureTest = (map: ModelTexture) => boolean;

const texturesIn = memoize((_: Document) => new Map<string, Texture>());

function addTexture(document: Document, map: ModelTexture | undefined, isKept: PictureTest): Texture | null {
  if (!map || !isKept(map)) return null;
  const textures = texturesIn(document);
  const texture = textures.get(map.key) ?? document.createTexture().setImage(map.image).setMimeType(map.mimeType);
  textures.set(map.key, texture);
  return texture;
}

function setSampler(info: TextureInfo | null, map: ModelTexture | undefined): void {
  if (!info || !map) return;
  const [wrapS, wrapT] = map.wrap as GLTF.TextureWrapMode[];
  info
    .setWrapS(wrapS)
    .setWrapT(wrapT)
    .setMagFilter(map.pixelated ? NEAREST : null);
}

/** Matt, as the editor draws it. */
function addMaterial(document: Document, given: ModelMaterial, isKept: PictureTest): Material {
  const [colorMap, emissiveMap] = [given.colorMap, given.emissiveMap].map((map) => addTexture(document, map, isKept));
  const material = document
    .createMaterial(given.name || "model")
    .setMetallicFactor(0)
    .setRoughnessFactor(0.9)
    .setBaseColorFactor([...given.color, given.opacity])
    .setEmissiveFactor(given.emissiveMap && !emissiveMap ? [0, 0, 0] : given.emissive)
    .setAlphaMode(given.alphaMode)
    .setAlphaCutoff(given.alphaCutoff)
    .setDoubleSided(given.doubleSided)
    .setBaseColorTexture(colorMap)
    .setEmissiveTexture(emissiveMap);
  setSampler(material.getBaseColorTextureInfo(), given.colorMap);
  setSampler(material.getEmissiveTextureInfo(), given.emissiveMap);
  return material;
}

/** An imported model, in its own units. */
export function addModelMesh(document: Document, { surfaces }: Model): Mesh {
  const mesh = document.createMesh("model");
  for (const { uvs, material, ...surface } of surfaces) {
    const added = addMaterial(document, material, (map) => uvs !== undefined && isPlainPicture(map));
    mesh.addPrimitive(addPrimitive(document, { ...surface, uv0: uvs }, added));
  }
  return mesh;
}
