import type { Terrain } from "../format/terrain.ts";
import { include, noBounds, sizeOf } from "../geometry/bounds.ts";
import { toWorld } from "../geometry/frame.ts";
import { round, type Vec3 } from "../geometry/vector.ts";
import { placementOf } from "../layout/plots.ts";
import type { SceneObject } from "./sourceScene.ts";

const FINEST_SPACING = 0.5;
const MOST_SQUARES = 256;
/** Lets a sample on a triangle's edge count as on it. */
const EDGE = 1e-6;

function* trianglesOf(objects: readonly SceneObject[]): Generator<Vec3[]> {
  for (const object of objects) {
    const frame = placementOf(object);
    for (const { positions: p, indices } of object.model.surfaces) {
      const corner = (i: number): Vec3 => toWorld(frame, [p[i * 3], p[i * 3 + 1], p[i * 3 + 2]]);
      for (let i = 0; i < indices.length; i += 3)
        yield [corner(indices[i]), corner(indices[i + 1]), corner(indices[i + 2])];
    }
  }
}

/** Raises the samples under a triangle to it. Its corners' x and z are in columns and rows. */
function stamp(heights: number[][], [a, b, c]: Vec3[]): void {
  const twiceArea = (b[0] - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (b[2] - a[2]);
  if (Math.abs(twiceArea) < 1e-12) return;
  const [[left, right], [top, bottom]] = [0, 2].map((axis) => [
    Math.max(0, Math.ceil(Math.min(a[axis], b[axis], c[axis]) - EDGE)),
    Math.min((axis === 0 ? heights[0] : heights).length - 1, Math.max(a[axis], b[axis], c[axis]) + EDGE),
  ]);
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const u = ((column - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (row - a[2])) / twiceArea;
      const v = ((b[0] - a[0]) * (row - a[2]) - (column - a[0]) * (b[2] - a[2])) / twiceArea;
      const y = a[1] + u * (b[1] - a[1]) + v * (c[1] - a[1]);
      if (u >= -EDGE && v >= -EDGE && u + v <= 1 + EDGE && !(heights[row][column] >= y)) heights[row][column] = y;
    }
  }
}

/** Gives each sample that has no ground over it the height of the nearest that has. Says whether any has. */
function fillGaps(heights: number[][]): boolean {
  const queue = heights.flatMap((line, row) => line.flatMap((y, column) => (Number.isNaN(y) ? [] : [{ row, column }])));
  for (const from of queue) {
    for (const step of [-1, 1]) {
      for (const to of [
        { ...from, row: from.row + step },
        { ...from, column: from.column + step },
      ]) {
        if (!Number.isNaN(heights[to.row]?.[to.column])) continue;
        heights[to.row][to.column] = heights[from.row][from.column];
        queue.push(to);
      }
    }
  }
  return queue.length > 0;
}

/** The top of some meshes, seen from above. Undefined if that is level at 0, or if there is none. */
export function terrainOfObjects(objects: readonly SceneObject[]): Terrain | undefined {
  if (objects.length === 0) return undefined;
  const bounds = noBounds();
  for (const triangle of trianglesOf(objects)) for (const corner of triangle) include(bounds, corner);
  const [width, , depth] = sizeOf(bounds);
  const spacing = Math.max(FINEST_SPACING, 2 ** Math.ceil(Math.log2(Math.max(width, depth) / MOST_SQUARES)));
  const [x0, z0] = [0, 2].map((axis) => Math.floor(bounds.min[axis] / spacing + EDGE) * spacing + 0);
  const [columns, rows] = [bounds.max[0] - x0, bounds.max[2] - z0].map((side) => Math.ceil(side / spacing - EDGE) + 1);
  const grid = Array.from({ length: rows }, () => new Array<number>(columns).fill(Number.NaN));
  const inGrid = ([x, y, z]: Vec3): Vec3 => [(x - x0) / spacing, y, (z - z0) / spacing];
  for (const triangle of trianglesOf(objects)) stamp(grid, triangle.map(inGrid));
  if (!fillGaps(grid)) return undefined;
  const heights = grid.map((line) => line.map((y) => round(y, 3)));
  return heights.some((line) => line.some((y) => y !== 0)) ? { origin: [x0, z0], spacing, heights } : undefined;
}
