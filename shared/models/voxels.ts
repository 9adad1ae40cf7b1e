import { AXES, type BaseBox, type Bounds, boundsOfBox, include, noBounds } from "../geometry/bounds.ts";
import { applyFit, fitInto } from "../geometry/fit.ts";
import { clamp, mix, type Vec3 } from "../geometry/vector.ts";
import { type Model, trianglesIn } from "./model.ts";

/** Cells along each axis. */
export const GRID = 28;
const TRIANGLES_A_REPORT = 1_000;

/** A cell that holds some of the model. On the surface, its bounds are those of the triangles in it. */
export interface Voxel extends Bounds {
  cell: Vec3;
}

/** The part of a convex polygon on one side of a plane. */
function clip(polygon: Vec3[], axis: number, plane: number, side: 1 | -1): Vec3[] {
  const kept: Vec3[] = [];
  polygon.forEach((a, i) => {
    const b = polygon[(i + 1) % polygon.length];
    const [from, to] = [(a[axis] - plane) * side, (b[axis] - plane) * side];
    if (from >= 0) kept.push(a);
    if (from * to < 0) kept.push(mix(a, b, from / (from - to)));
  });
  return kept;
}

const keyOf = ([x, y, z]: number[]): number => (x * GRID + y) * GRID + z;

/** The model as a solid: its surface, and whatever cannot be seen straight from a side or from above. */
export function voxelsOf(model: Model, box: BaseBox, onProgress?: (share: number) => void): Voxel[] {
  const { min } = boundsOfBox(box);
  const planeAt = (axis: number, index: number): number => min[axis] + (box.size[axis] * index) / GRID;
  const indexAt = (axis: number, value: number): number =>
    clamp(Math.floor(((value - min[axis]) / box.size[axis]) * GRID), 0, GRID - 1);
  const voxels = new Map<number, Voxel>();

  function mark(polygon: Vec3[], cell: number[]): void {
    const axis = cell.length;
    if (axis === 3) {
      const voxel = voxels.get(keyOf(cell)) ?? { ...noBounds(), cell: cell as Vec3 };
      for (const point of polygon) include(voxel, point);
      voxels.set(keyOf(cell), voxel);
      return;
    }
    const indices = polygon.map((point) => indexAt(axis, point[axis]));
    let rest = polygon;
    for (let i = Math.min(...indices), last = Math.max(...indices); i <= last && rest.length > 0; i++) {
      const piece = i < last ? clip(rest, axis, planeAt(axis, i + 1), -1) : rest;
      if (piece.length > 0) mark(piece, [...cell, i]);
      if (i < last) rest = clip(rest, axis, planeAt(axis, i + 1), 1);
    }
  }

  const fit = fitInto(model.bounds, box);
  const triangles = trianglesIn(model);
  let done = 0;
  for (const { positions, indices } of model.surfaces) {
    const corner = (i: number): Vec3 =>
      applyFit(fit, [positions[indices[i] * 3], positions[indices[i] * 3 + 1], positions[indices[i] * 3 + 2]]);
    for (let i = 0; i < indices.length; i += 3) {
      if (++done % TRIANGLES_A_REPORT === 0) onProgress?.(done / triangles);
      mark([corner(i), corner(i + 1), corner(i + 2)], []);
    }
  }

  // Game buildings seldom have floors, so a view from below does not count.
  const isHidden = (cell: Vec3, axis: number, way: number): boolean => {
    const at = [...cell];
    for (at[axis] += way; at[axis] >= 0 && at[axis] < GRID; at[axis] += way) if (voxels.has(keyOf(at))) return true;
    return false;
  };
  const inside: Voxel[] = [];
  for (let key = 0; key < GRID ** 3; key++) {
    const cell: Vec3 = [Math.floor(key / GRID ** 2), Math.floor(key / GRID) % GRID, key % GRID];
    if (voxels.has(key) || !AXES.every((axis) => isHidden(cell, axis, 1) && (axis === 1 || isHidden(cell, axis, -1))))
      continue;
    const cornerAt = (step: number): Vec3 => AXES.map((axis) => planeAt(axis, cell[axis] + step)) as Vec3;
    inside.push({ cell, min: cornerAt(0), max: cornerAt(1) });
  }
  return [...voxels.values(), ...inside];
}
