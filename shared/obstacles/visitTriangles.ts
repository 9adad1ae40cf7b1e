import type { Affine } from "../geometry/affine.ts";
import type { Bounds } from "../geometry/bounds.ts";
import type { Triangles } from "./triangles.ts";
import { MARGIN, nodesOf } from "./triangleTree.ts";

/** The corners of the triangle that is being visited, one after another. It is written over for the next. */
export type Corners = Float64Array;
const corners: Corners = new Float64Array(9);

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
 * Visits the triangles whose bounds meet `window` once `m` has moved them. An upright plane and a ball are each
 * a window in a frame of their own. `visit` may narrow the window as it goes.
 */
export function visitTriangles(
  triangles: Triangles,
  m: Affine,
  window: Bounds,
  visit: (corners: Corners) => void,
): void {
  const { indices, boxes, links } = nodesOf(triangles);
  const { positions } = triangles;
  for (let node = 0; node * 3 < links.length; ) {
    if (!meets(m, window, boxes, node * 6)) {
      node = links[node * 3];
      continue;
    }
    for (let i = links[node * 3 + 1], end = links[node * 3 + 2]; i < end; i += 3) {
      if (placeCorners(m, window, positions, indices[i] * 3, indices[i + 1] * 3, indices[i + 2] * 3)) visit(corners);
    }
    node++;
  }
}
