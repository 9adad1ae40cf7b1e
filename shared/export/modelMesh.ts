import type { Document, GLTF, Material, Mesh, Texture, TextureInfo } from "@gltf-transform/core";
import type { Model, ModelMaterial, ModelTexture } from "../models/model.ts";
import { addPrimitive } from "./gltfWriter.ts";

const NEAREST = 9728;

/** Other kinds of picture need an extension, without which Godot 3 and many viewers refuse the whole file. */
export const isPlainPicture = ({ mimeType }: ModelTexture): boolean => ["image/png", "image/jpeg"].includes(mimeType);

function addTexture(document: Document, map: ModelTexture | undefined): Texture | null {
  if (!map || !isPlainPicture(map)) return null;
  const known = document
    .getRoot()
    .listTextures()
    .find((texture) => texture.getImage() === map.image);
  return known ?? document.createTexture().setImage(map.image).setMimeType(map.mimeType);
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
function addMaterial(document: Document, given: ModelMaterial, hasUvs: boolean): Material {
  const [colorMap, emissiveMap] = [given.colorMap, given.emissiveMap].map((map) =>
    hasUvs ? addTexture(document, map) : null,
  );
  const material = document
    .createMaterial("model")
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
    const added = addMaterial(document, material, uvs !== undefined);
    mesh.addPrimitive(addPrimitive(document, { ...surface, uv0: uvs }, added));
  }
  return mesh;
}
