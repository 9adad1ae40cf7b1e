// The light that the designer's emissive models give to what is near them.
import type { Material, Texture } from "@gltf-transform/core";
import type { EmissiveStrength } from "@gltf-transform/extensions";
import { convertIndexedToRgb, decode } from "fast-png";
import { addScaled, cross, magnitude, subtract, type Vec3 } from "../geometry/vector.ts";
import { type ArtSurface, trianglesOf, vectorAt } from "./surface.ts";

type Sampler = (u: number, v: number) => Vec3;

/** A JPEG is not decoded, and is taken to be mostly dark, as emissive maps are. */
const UNREAD = 0.2;
/** Places in a triangle at which its map is read, as shares of its second and third corners. */
// biome-ignore format: one list
const PLACES = [[1 / 3, 1 / 3], [1 / 6, 1 / 6], [2 / 3, 1 / 6], [1 / 6, 2 / 3]];

function samplerOf(texture: Texture | null): Sampler {
  const image = texture?.getImage();
  if (!image?.length) return () => [1, 1, 1];
  const png = texture?.getMimeType() === "image/png" ? decode(image) : undefined;
  if (!png || (png.depth < 8 && !png.palette)) return () => [UNREAD, UNREAD, UNREAD];
  const { width, height, palette, depth } = png;
  const data = palette ? convertIndexedToRgb(png) : png.data;
  const [channels, most] = [data.length / (width * height), depth === 16 ? 65_535 : 255];
  const texel = (share: number, count: number): number =>
    Math.min(count - 1, Math.floor((share - Math.floor(share)) * count));
  return (u, v) => {
    const first = channels * (texel(v, height) * width + texel(u, width));
    return [0, 1, 2].map((k) => (data[first + (channels < 3 ? 0 : k)] / most) ** 2.2) as Vec3;
  };
}

/** Undefined if nothing of the model is emissive. */
export function emissionOf(surfaces: readonly { surface: ArtSurface; material: Material | null }[]): Vec3 | undefined {
  let sum: Vec3 = [0, 0, 0];
  for (const { surface, material } of surfaces) {
    const factor = material?.getEmissiveFactor();
    if (!material || !factor?.some(Boolean)) continue;
    const strength = material.getExtension<EmissiveStrength>("KHR_materials_emissive_strength")?.getEmissiveStrength();
    const sample = samplerOf(material.getEmissiveTexture());
    for (const corners of trianglesOf(surface)) {
      const [a, b, c] = corners.map((corner) => vectorAt(surface.positions, corner));
      const area = magnitude(cross(subtract(b, a), subtract(c, a))) / 2;
      for (const [second, third] of PLACES) {
        const weights = [1 - second - third, second, third];
        const [u, v] = [0, 1].map((k) =>
          corners.reduce((mean, corner, i) => mean + weights[i] * (surface.uv0?.[2 * corner + k] ?? 0), 0),
        );
        const emitted = sample(u, v).map((part, k) => part * factor[k]) as Vec3;
        sum = addScaled(sum, emitted, ((strength ?? 1) * area) / PLACES.length);
      }
    }
  }
  return Math.max(...sum) > 0 ? sum : undefined;
}
