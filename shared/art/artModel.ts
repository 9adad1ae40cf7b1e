import { Document, ImageUtils, type Material } from "@gltf-transform/core";
import { decode } from "fast-png";
import { sizeOf } from "../geometry/bounds.ts";
import { flatten, rootNodes } from "../models/flatten.ts";
import { ModelError, type ModelSurface } from "../models/model.ts";
import { triangleCountOf } from "../models/surfaces.ts";
import { emissionOf } from "./emission.ts";
import type { ArtFit } from "./instances.ts";
import { type ArtSurface, withFlatNormals, withoutSlivers } from "./surface.ts";

/** A model or a picture of a style: 1 high, with the middle of its top at the origin. A picture is one square of it. */
export interface ArtModel extends ArtFit {
  /** Each keeps the file's own material. */
  surfaces: { surface: ArtSurface; material: Material | null }[];
  warnings: string[];
}

export const MOST_PICTURE_SIDE = 8192;
/** A model is drawn hundreds of times. */
export const MOST_ART_TRIANGLES = 200_000;

const PLAIN_PICTURES = ["image/png", "image/jpeg"];

/** Gives a picture's type, and its width over its height. Throws if a game could not read it. */
export function checkPicture(bytes: Uint8Array): { mimeType: string; aspect: number } {
  if (new TextDecoder().decode(bytes.subarray(0, 23)) === "version https://git-lfs") {
    throw new ModelError("it is a Git LFS pointer, not the picture itself");
  }
  try {
    const mimeType = ImageUtils.getMimeType(bytes) ?? "";
    if (!PLAIN_PICTURES.includes(mimeType)) throw new ModelError("it is not a PNG or JPEG picture");
    const [width, height] = ImageUtils.getSize(bytes, mimeType) ?? [0, 0];
    if (Math.max(width, height) > MOST_PICTURE_SIDE) {
      throw new ModelError(`it is over the limit of ${MOST_PICTURE_SIDE} pixels a side`);
    }
    const hasEnd = (): boolean => bytes.findLastIndex((byte, i) => byte === 0xff && bytes[i + 1] === 0xd9) > 0;
    if (mimeType === "image/png") decode(bytes);
    else if (!hasEnd()) throw new ModelError("it is cut short");
    if (!(width > 0 && height > 0)) throw new ModelError("it has no pixels");
    return { mimeType, aspect: width / height };
  } catch (error) {
    throw error instanceof ModelError ? error : new ModelError(`it is a damaged picture (${(error as Error).message})`);
  }
}

export function pictureArt(bytes: Uint8Array<ArrayBuffer>): ArtModel {
  const { mimeType, aspect } = checkPicture(bytes);
  const document = new Document();
  const picture = document.createTexture().setImage(bytes).setMimeType(mimeType);
  const surface = withFlatNormals({
    positions: new Float32Array([-0.5, 0, 0, -0.5, -1, 0, 0.5, -1, 0, 0.5, 0, 0]),
    uv0: new Float32Array([0, 0, 0, 1, 1, 1, 1, 0]),
    indices: new Uint32Array([0, 1, 2, 0, 2, 3]),
  });
  const material = document.createMaterial("picture").setBaseColorTexture(picture);
  return { surfaces: [{ surface, material }], width: aspect, depth: 0, triangles: 2, warnings: [] };
}

/** In the order of a flattened model's surfaces. */
function materialsOf(document: Document): (Material | null)[] {
  const materials = new Set<Material | null>();
  for (const root of rootNodes(document)) {
    root.traverse((node) => {
      for (const primitive of node.getMesh()?.listPrimitives() ?? [])
        if (triangleCountOf(primitive) > 0) materials.add(primitive.getMaterial());
    });
  }
  return [...materials];
}

/** Takes out the textures that a game could not read, and says why. */
function dropBadTextures(document: Document): string[] {
  return document
    .getRoot()
    .listTextures()
    .flatMap((texture, index) => {
      const image = texture.getImage();
      try {
        if (image?.length) {
          texture.setMimeType(checkPicture(image).mimeType);
          return [];
        }
      } catch (error) {
        texture.setImage(null);
        return [`images[${index}] is left out: ${(error as Error).message}`];
      }
      // One that could not be read has its warning already.
      return [];
    });
}

export function modelArt(document: Document, earlierWarnings: readonly string[] = []): ArtModel {
  const model = flatten(rootNodes(document), [...earlierWarnings, ...dropBadTextures(document)]);
  const { min, max } = model.bounds;
  const [width, tall, depth] = sizeOf(model.bounds);
  if (!(tall > 1e-4 * Math.max(width, depth))) throw new ModelError("it has no height: stand it upright, along +Y");
  const top = [(min[0] + max[0]) / 2, max[1], (min[2] + max[2]) / 2];
  const fitted = ({ positions, normals, uvs, colors, indices }: ModelSurface): ArtSurface => {
    const moved = positions.map((value, i) => (value - top[i % 3]) / tall);
    const surface = withoutSlivers({ positions: moved, uv0: uvs, colors, indices });
    return normals ? { ...surface, normals } : withFlatNormals(surface);
  };
  const materials = materialsOf(document);
  const surfaces = model.surfaces
    .map((surface, index) => ({ surface: fitted(surface), material: materials[index] }))
    .filter(({ surface }) => surface.indices.length > 0);
  const triangles = surfaces.reduce((sum, { surface }) => sum + surface.indices.length / 3, 0);
  if (triangles === 0) throw new ModelError("none of its triangles has an area");
  if (triangles > MOST_ART_TRIANGLES) {
    throw new ModelError(`it is over the limit of ${MOST_ART_TRIANGLES} triangles for a model that is hung`);
  }
  return {
    surfaces,
    width: width / tall,
    depth: depth / tall,
    triangles,
    glow: emissionOf(surfaces),
    warnings: model.warnings,
  };
}
