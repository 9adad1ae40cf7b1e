import { BVH } from "three-mesh-bvh";
import { memoize } from "../util/memo.ts";
import type { Triangles } from "./triangles.ts";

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
    this.init({ verbose: false, targetLeafSize: 10 });
  }

  getRootRanges(): { offset: number; count: number }[] {
    return [{ offset: 0, count: this.primitiveBuffer.length / 3 }];
  }

  writePrimitiveBounds(triangle: number, into: Float32Array, start: number): void {
    const { primitiveBuffer: indices, positions } = this;
    const a = indices[triangle * 3] * 3;
    const b = indices[triangle * 3 + 1] * 3;
    const c = indices[triangle * 3 + 2] * 3;
    for (let axis = 0; axis < 3; axis++) {
      into[start + axis] = Math.min(positions[a + axis], positions[b + axis], positions[c + axis]);
      into[start + axis + 3] = Math.max(positions[a + axis], positions[b + axis], positions[c + axis]);
    }
  }
}

/** The nodes of a tree, parents first. The library's general walk costs more than a short ray's own work does. */
export interface Nodes {
  indices: Uint32Array;
  /** Six to a node: its middle, and half of its size. */
  boxes: Float64Array;
  /** Three to a node: the node after all that is under it, then a leaf's first and last place in `indices`. */
  links: Uint32Array;
}

/** Keeps rounding from losing a triangle that is only touched. */
export const MARGIN = 1e-7;

export const nodesOf = memoize((triangles: Triangles): Nodes => {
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
  return { indices: tree.primitiveBuffer, boxes: new Float64Array(boxes), links: new Uint32Array(links) };
});
