// What can be put right in a glTF file's JSON before it is read, so that it comes out as a viewer shows it.

import type { GLTF } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import { ModelError } from "./model.ts";

const VISIBILITY = "KHR_node_visibility";
const SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";
const OTHER_PICTURES = ["EXT_texture_webp", "EXT_texture_avif", "KHR_texture_basisu"];
const KNOWN: readonly string[] = ALL_EXTENSIONS.map(({ EXTENSION_NAME }) => EXTENSION_NAME);

export function refuseWhatWeLack({ asset, extensionsRequired = [] }: GLTF.IGLTF): void {
  if (asset.minVersion !== undefined && asset.minVersion !== "2.0") {
    throw new ModelError(`it needs a reader of glTF ${asset.minVersion}, and only 2.0 can be read`);
  }
  const lacking = extensionsRequired.find((name) => !KNOWN.includes(name));
  if (lacking) throw new ModelError(`it needs the extension ${lacking}, which cannot be read; export it without that`);
}

function dropHiddenNodes({ nodes = [] }: GLTF.IGLTF): void {
  const hide = (node: GLTF.INode | undefined): void => {
    if (!node) return;
    node.mesh = undefined;
    for (const child of node.children ?? []) hide(nodes[child]);
  };
  for (const node of nodes) {
    if ((node.extensions?.[VISIBILITY] as { visible?: boolean } | undefined)?.visible === false) hide(node);
  }
}

function takeDiffuseColours({ materials = [] }: GLTF.IGLTF): void {
  for (const material of materials) {
    const given = material.extensions?.[SPECULAR_GLOSSINESS] as
      | { diffuseFactor?: number[]; diffuseTexture?: GLTF.ITextureInfo }
      | undefined;
    const fallback = material.pbrMetallicRoughness;
    if (!given || fallback?.baseColorFactor || fallback?.baseColorTexture) continue;
    material.pbrMetallicRoughness = { baseColorFactor: given.diffuseFactor, baseColorTexture: given.diffuseTexture };
  }
}

/** A fallback is a PNG or JPEG of the same picture, which can be both drawn and exported. */
function takeFallbackPictures({ textures = [] }: GLTF.IGLTF): void {
  for (const { source, extensions } of textures) {
    if (source !== undefined) for (const name of OTHER_PICTURES) delete extensions?.[name];
  }
}

export function takePlainForms(json: GLTF.IGLTF): void {
  dropHiddenNodes(json);
  takeDiffuseColours(json);
  takeFallbackPictures(json);
}
