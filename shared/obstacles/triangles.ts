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

/** The nodes of a tree, parents first. The library's general walk costs more than a short ray's own work does. */
interface Nodes {
  indices: Uint32Array;
  /** Six to a node: its middle, and half of its size. */
  boxes: Float64Array;
  /** Three to a node: the node after all that is under it, then a leaf's first and last place in `indices`. */
  links: Uint32Array;
}

const nodesOf = memoize((triangles: Triangles): Nodes => {
  const tree = new TriangleTree(triangles);
  const [boxes, links, open]: number[][] = [[], [], []];
  const closeDownTo = (depth: number): void => {
    while (open.length > depth) links[open.pop() as number] = links.length / 3;
  };
  tree.traverse((depth, isLeaf, box, offset, count) => {
    closeDownTo(depth);
    open.push(links.length);
    links.push(0, isLeaf ? offset * 3 : 0, isLeaf ? (offset + count) * 3 : 0);
    for (let axis = 0; axis < 3; axis++) boxes.push((box[axis + 3] + box[axis]) / 2);
    for (let axis = 0; axis < 3; axis++) boxes.push((box[axis + 3] - box[axis]) / 2);
  });
  closeDownTo(0);
  return { indices: tree.primitiveBuffer, boxes: Float64Array.from(boxes), links: Uint32Array.from(links) };
});

/** The corners of the triangle that is being visited, one after another. It is written over for the next. */
export type Corners = Float64Array;
const corners: Corners = new Float64Array(9);

/** Keeps rounding from losing a triangle that only touches a window. */
const MARGIN = 1e-7;

function meets(m: Affine, { min, max }: Bounds, boxes: Float64Array, at: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const x = m[axis];
    const y = m[3 + axis];
    const z = m[6 + axis];
    const middle = x * boxes[at] + y * boxes[at + 1] + z * boxes[at + 2] + m[9 + axis];
    const reach = Math.abs(x) * boxes[at + 3] + Math.abs(y) * boxes[at + 4] + Math.abs(z) * boxes[at + 5] + MARGIN;
    if (middle - reach > max[axis] || middle + reach < min[axis]) return false;
  }
  return true;
}

/** Fills in `corners`, unless the triangle is wholly to one side of the window. */
function placeCorners(
  m: Affine,
  { min, max }: Bounds,
  positions: Float32Array,
  a: number,
  b: number,
  c: number,
): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const x = m[axis];
    const y = m[3 + axis];
    const z = m[6 + axis];
    const p = x * positions[a] + y * positions[a + 1] + z * positions[a + 2] + m[9 + axis];
    const q = x * positions[b] + y * positions[b + 1] + z * positions[b + 2] + m[9 + axis];
    const r = x * positions[c] + y * positions[c + 1] + z * positions[c + 2] + m[9 + axis];
    const low = min[axis] - MARGIN;
    const high = max[axis] + MARGIN;
    if ((p < low && q < low && r < low) || (p > high && q > high && r > high)) return false;
    corners[axis] = p;
    corners[3 + axis] = q;
    corners[6 + axis] = r;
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
  const { indices, boxes, links } = nodesOf(triangles);
  const { positions, firstBare } = triangles;
  for (let node = 0; node * 3 < links.length; ) {
    if (!meets(m, window, boxes, node * 6)) {
      node = links[node * 3];
      continue;
    }
    for (let i = links[node * 3 + 1], end = links[node * 3 + 2]; i < end; i += 3) {
      if (placeCorners(m, window, positions, indices[i] * 3, indices[i + 1] * 3, indices[i + 2] * 3))
        visit(corners, indices[i] >= firstBare);
    }
    node++;
  }
}
