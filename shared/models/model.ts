import type { FixingKind } from "../format/recipe.ts";
import type { Bounds } from "../geometry/bounds.ts";
import type { Vec3 } from "../geometry/vector.ts";

export const MODEL_LIMITS = { bytes: 256 * 2 ** 20, triangles: 2_000_000, sideFiles: 1_000 } as const;

/** A fault in a model. Its message gives the cause; the caller names the file. */
export class ModelError extends Error {
  override readonly name: string = "ModelError";
}

export interface ModelTexture {
  /** A PNG, JPEG, WebP or AVIF file. */
  image: Uint8Array<ArrayBuffer>;
  mimeType: string;
  /** The same for two pictures that are the same, so that models can share one copy. */
  key: string;
  /** glTF's sampler constants. */
  wrap: [number, number];
  pixelated: boolean;
}

export interface ModelMaterial {
  name?: string;
  /** Linear RGB. */
  color: Vec3;
  opacity: number;
  alphaMode: "OPAQUE" | "MASK" | "BLEND";
  alphaCutoff: number;
  doubleSided: boolean;
  emissive: Vec3;
  colorMap?: ModelTexture;
  emissiveMap?: ModelTexture;
}

/** All of a model's triangles that share a material, with every node's transform applied. */
export interface ModelSurface {
  positions: Float32Array<ArrayBuffer>;
  /** Absent where the file has none, which asks for flat shading. */
  normals?: Float32Array<ArrayBuffer>;
  uvs?: Float32Array<ArrayBuffer>;
  colors?: Float32Array<ArrayBuffer>;
  /** Counter-clockwise from outside, under a mirroring transform too. */
  indices: Uint32Array<ArrayBuffer>;
  material: ModelMaterial;
}

/** A glTF model as plain data, in the file's own units. */
export interface Model {
  surfaces: ModelSurface[];
  bounds: Bounds;
  /** The nodes that are named as fixings. */
  empties: { name: string; kind: FixingKind; at: Vec3 }[];
  warnings: string[];
}

export const trianglesIn = ({ surfaces }: Model): number =>
  surfaces.reduce((sum, { indices }) => sum + indices.length / 3, 0);

export const isModelFile = (name: string): boolean => /\.(glb|gltf)$/i.test(name);
