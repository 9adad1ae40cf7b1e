import type { Material, Texture, TextureInfo } from "@gltf-transform/core";
import type { Transform } from "@gltf-transform/extensions";
import type { Vec2 } from "../geometry/vector.ts";
import { hashOfBytes } from "./hashOfBytes.ts";
import type { ModelMaterial, ModelTexture } from "./model.ts";

const NEAREST = 9728;

function textureOf(texture: Texture | null, info: TextureInfo | null, warnings: string[]): ModelTexture | undefined {
  const image = texture?.getImage();
  if (!texture || !info || !image?.length) return undefined;
  const mimeType = texture.getMimeType();
  if (mimeType === "image/ktx2") {
    warnings.push("its KTX2 textures are left out: the editor draws PNG, JPEG, WebP and AVIF");
    return undefined;
  }
  return {
    image,
    mimeType,
    key: hashOfBytes(image),
    wrap: [info.getWrapS(), info.getWrapT()],
    pixelated: info.getMagFilter() === NEAREST,
  };
}

export function materialOf(material: Material | null, warnings: string[]): ModelMaterial {
  const [red, green, blue, opacity] = material?.getBaseColorFactor() ?? [0.6, 0.6, 0.6, 1];
  const emissiveTexture = material?.getEmissiveTexture() ?? null;
  const emissiveMap = material ? textureOf(emissiveTexture, material.getEmissiveTextureInfo(), warnings) : undefined;
  return {
    name: material?.getName(),
    color: [red, green, blue],
    opacity,
    alphaMode: material?.getAlphaMode() ?? "OPAQUE",
    alphaCutoff: material?.getAlphaCutoff() ?? 0.5,
    doubleSided: material?.getDoubleSided() ?? false,
    // If the emissive texture is missing, the emissive colour is dropped too, or the whole surface would shine.
    emissive: material && (emissiveMap || !emissiveTexture) ? material.getEmissiveFactor() : [0, 0, 0],
    colorMap: material
      ? textureOf(material.getBaseColorTexture(), material.getBaseColorTextureInfo(), warnings)
      : undefined,
    emissiveMap,
  };
}

/** Which attribute holds a material's texture coordinates, and how KHR_texture_transform moves them. */
export function uvMappingOf(material: Material | null): { attribute: string; move(uv: number[]): Vec2 } {
  const info = material?.getBaseColorTextureInfo() ?? material?.getEmissiveTextureInfo();
  const transform = info?.getExtension<Transform>("KHR_texture_transform");
  const [offset, scale] = [transform?.getOffset() ?? [0, 0], transform?.getScale() ?? [1, 1]];
  const [cos, sin] = [Math.cos(transform?.getRotation() ?? 0), Math.sin(transform?.getRotation() ?? 0)];
  return {
    attribute: `TEXCOORD_${transform?.getTexCoord() ?? info?.getTexCoord() ?? 0}`,
    move: ([u, v]) => [
      offset[0] + cos * scale[0] * u + sin * scale[1] * v,
      offset[1] - sin * scale[0] * u + cos * scale[1] * v,
    ],
  };
}
