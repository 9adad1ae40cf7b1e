import { Document, Logger, type Material, type Mesh, type Primitive, type Texture } from "@gltf-transform/core";
import { type EmissiveStrength, KHRMaterialsEmissiveStrength, KHRMaterialsUnlit } from "@gltf-transform/extensions";
import type { ArtModel } from "../art/artModel.ts";
import { type ArtSurface, tangentsOf } from "../art/surface.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { addAccessor, addPrimitive } from "./gltfWriter.ts";
import { writeGlb } from "./writeGlb.ts";

const SLOTS = ["BaseColor", "MetallicRoughness", "Normal", "Occlusion", "Emissive"] as const;

const sameBytes = (a: Uint8Array | null, b: Uint8Array): boolean =>
  a?.length === b.length && a.every((byte, i) => byte === b[i]);

/** Models of one kit often share a picture, which is stored once. */
export function addPicture(document: Document, image: Uint8Array, mimeType: string): Texture {
  const known = document
    .getRoot()
    .listTextures()
    .find((texture) => sameBytes(texture.getImage(), image));
  return (
    known ??
    document
      .createTexture()
      .setImage(image as Uint8Array<ArrayBuffer>)
      .setMimeType(mimeType)
  );
}

export function copyPicture(document: Document, texture: Texture | null | undefined): Texture | null {
  const image = texture?.getImage();
  return texture && image?.length ? addPicture(document, image, texture.getMimeType()) : null;
}

/** glTF's own factor stops at 1, so the rest goes in an extension that an importer is free to ignore. */
export function setEmission(document: Document, material: Material, color: Vec3, strength: number): Material {
  material.setEmissiveFactor(color.map((channel) => channel * Math.min(1, strength)) as Vec3);
  if (strength <= 1 || color.every((channel) => channel === 0)) return material;
  const stronger = document.createExtension(KHRMaterialsEmissiveStrength).createEmissiveStrength();
  return material.setExtension(stronger.extensionName, stronger.setEmissiveStrength(strength));
}

/** All that glTF's own material has, with emissive strength and unlit. */
function copyMaterial(document: Document, source: Material | null, hasUvs: boolean): Material {
  if (!source) return document.createMaterial("model").setBaseColorFactor([0.6, 0.6, 0.6, 1]).setMetallicFactor(0);
  const material = document
    // A name such as "glass-alpha" would change how Godot imports it.
    .createMaterial(`${source.getName().replace(/[^A-Za-z0-9]+/g, "_")}_material`)
    .setBaseColorFactor(source.getBaseColorFactor())
    .setMetallicFactor(source.getMetallicFactor())
    .setRoughnessFactor(source.getRoughnessFactor())
    .setNormalScale(source.getNormalScale())
    .setOcclusionStrength(source.getOcclusionStrength())
    .setAlphaMode(source.getAlphaMode())
    .setAlphaCutoff(source.getAlphaCutoff())
    .setDoubleSided(source.getDoubleSided());
  for (const slot of hasUvs ? SLOTS : []) {
    material[`set${slot}Texture`](copyPicture(document, source[`get${slot}Texture`]()));
    const [from, to] = [source[`get${slot}TextureInfo`](), material[`get${slot}TextureInfo`]()];
    if (!from || !to) continue;
    to.setWrapS(from.getWrapS()).setWrapT(from.getWrapT());
    to.setMagFilter(from.getMagFilter()).setMinFilter(from.getMinFilter());
  }
  if (source.getExtension(KHRMaterialsUnlit.EXTENSION_NAME)) {
    material.setExtension(KHRMaterialsUnlit.EXTENSION_NAME, document.createExtension(KHRMaterialsUnlit).createUnlit());
  }
  // Without its map, the whole surface would shine.
  if (source.getEmissiveTexture() && !material.getEmissiveTexture()) return material;
  const strength = source.getExtension<EmissiveStrength>(KHRMaterialsEmissiveStrength.EXTENSION_NAME);
  return setEmission(document, material, source.getEmissiveFactor(), strength?.getEmissiveStrength() ?? 1);
}

export function addArtPrimitive(document: Document, surface: ArtSurface, material: Material): Primitive {
  const primitive = addPrimitive(document, surface, material);
  if (!material.getNormalTexture() || !surface.uv0) return primitive;
  return primitive.setAttribute("TANGENT", addAccessor(document, "VEC4", tangentsOf(surface, surface.uv0)));
}

export function addArtMesh(document: Document, name: string, { surfaces }: ArtModel): Mesh {
  const mesh = document.createMesh(name);
  for (const { surface, material } of surfaces)
    mesh.addPrimitive(addArtPrimitive(document, surface, copyMaterial(document, material, surface.uv0 !== undefined)));
  return mesh;
}

/** One model or picture as a game gets it, so that the editor shows the same. */
export function artGlb(art: ArtModel): Promise<Uint8Array<ArrayBuffer>> {
  const document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  const node = document.createNode("art").setMesh(addArtMesh(document, "art", art));
  document.getRoot().setDefaultScene(document.createScene().addChild(node));
  return writeGlb(document);
}
