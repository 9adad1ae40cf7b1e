import { BVH } from "three-mesh-bvh";
import type { Affine } from "../geometry/affine.ts";
import type { Bounds } from "../geometry/bounds.ts";
import { memoize } from "../util/memo.ts";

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

declare module "three-mesh-bvh" {
  interface BVH {
    init(options: BVHOptions): void;
  }
}

/** The library's tree over bare arrays, which spares the core any class of three's. */
class TriangleTree extends BVH {
  /** The indices, which the library sorts so that each leaf is one stretch of them. */
  readonly primitiveBuffer: Uint32Array;
  readonly primitiveBufferStride = 3;
  private readonly positions: Float32Array;

  constructor({ positions, indices }: Triangles) {
    super();
    this.primitiveBuffer = indices.slice();
    this.positions = positions;
    this.init({ verbose: false, targetLeafSize: 6 });
  }

  getRootRanges(): { offset: number; count: number }[] {
    return [{ offset: 0, count: this.primitiveBuffer.length / 3 }];
  }

  writePrimitiveBounds(triangle: number, into: Float32Array, start: number): void {
    const { primitiveBuffer: indices, positions } = this;
    for (let axis = 0; axis < 3; axis++) {
      const a = positions[indices[triangle * 3] * 3 + axis];
      const b = positions[indices[triangle * 3 + 1] * 3 + axis];
      const c = positions[indices[triangle * 3 + 2] * 3 + axis];
      into[start + axis] = Math.min(a, b, c);
      into[start + axis + 3] = Math.max(a, b, c);
    }
  }
}

const treeOf = memoize((triangles: Triangles) => new TriangleTree(triangles));

/** The corners of the triangle that is being visited, one after another. It is written over for the next. */
export type Corners = Float64Array;
const corners: Corners = new Float64Array(9);

/** Keeps rounding from losing a triangle that only touches a window. */
const MARGIN = 1e-7;

type Corner = { x: number; y: number; z: number };

function meets(m: Affine, window: Bounds, { min, max }: { min: Corner; max: Corner }): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const x = m[axis];
    const y = m[3 + axis];
    const z = m[6 + axis];
    const middle = (x * (min.x + max.x) + y * (min.y + max.y) + z * (min.z + max.z)) / 2 + m[9 + axis];
    const reach = (Math.abs(x) * (max.x - min.x) + Math.abs(y) * (max.y - min.y) + Math.abs(z) * (max.z - min.z)) / 2;
    if (middle - reach > window.max[axis] + MARGIN || middle + reach < window.min[axis] - MARGIN) return false;
  }
  return true;
}

/**
 * Visits the triangles whose bounds meet `window` once `m` has moved them. A ray, an upright plane and a ball are each
 * a window in a frame of their own. `visit` may narrow the window as it goes.
 */
export function visitTriangles(
  triangles: Triangles,
  m: Affine,
  window: Bounds,
  visit: (corners: Corners, isBare: boolean) => void,
): void {
  const tree = treeOf(triangles);
  const { positions } = triangles;
  const indices = tree.primitiveBuffer;
  tree.shapecast({
    intersectsBounds: (box) => meets(m, window, box),
    intersectsRange(offset, count) {
      for (let i = offset * 3, end = (offset + count) * 3; i < end; i += 3) {
        let axis = 0;
        for (; axis < 3; axis++) {
          for (let corner = 0; corner < 3; corner++) {
            const at = indices[i + corner] * 3;
            corners[corner * 3 + axis] =
              m[axis] * positions[at] + m[3 + axis] * positions[at + 1] + m[6 + axis] * positions[at + 2] + m[9 + axis];
          }
          const low = window.min[axis] - MARGIN;
          const high = window.max[axis] + MARGIN;
          if (corners[axis] < low && corners[3 + axis] < low && corners[6 + axis] < low) break;
          if (corners[axis] > high && corners[3 + axis] > high && corners[6 + axis] > high) break;
        }
        if (axis === 3) visit(corners, indices[i] >= triangles.firstBare);
      }
      return false;
    },
  });
}
