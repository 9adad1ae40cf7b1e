import type { Bounds } from "../geometry/bounds.ts";

/** A model's shape without its looks, in its own units. It is plain data, so it can be sent to another thread. */
export interface Triangles {
  positions: Float32Array<ArrayBuffer>;
  indices: Uint32Array<ArrayBuffer>;
  bounds: Bounds;
  /** The vertices from this one on are of glass, leaves or the like, which take no bracket. */
  firstBare: number;
}

/** By the model's path in the project. A text stands for one that cannot be read, and says why. */
export type Meshes = Readonly<Record<string, Triangles | string>>;
