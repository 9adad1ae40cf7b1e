import type { Vec3 } from "./vector.ts";

/** Where in its square a sample is. It is off the middle, where the diagonals of a tiled floor would pass. */
const [ACROSS, DOWN] = [0.47, 0.54];

/** Visits the points of a triangle that are over the samples of a grid in plan, `spacing` metres apart. */
export function eachSampleOn(
  a: Vec3,
  b: Vec3,
  c: Vec3,
  spacing: number,
  visit: (column: number, row: number, at: Vec3) => void,
): void {
  const twiceArea = (b[0] - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (b[2] - a[2]);
  if (Math.abs(twiceArea) < 1e-12) return;
  const firstColumn = Math.min(a[0], b[0], c[0]) / spacing - ACROSS;
  const lastColumn = Math.max(a[0], b[0], c[0]) / spacing - ACROSS;
  const lastRow = Math.max(a[2], b[2], c[2]) / spacing - DOWN;
  for (let row = Math.ceil(Math.min(a[2], b[2], c[2]) / spacing - DOWN); row <= lastRow; row++) {
    for (let column = Math.ceil(firstColumn); column <= lastColumn; column++) {
      const x = (column + ACROSS) * spacing;
      const z = (row + DOWN) * spacing;
      const u = ((x - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (z - a[2])) / twiceArea;
      const v = ((b[0] - a[0]) * (z - a[2]) - (x - a[0]) * (b[2] - a[2])) / twiceArea;
      if (u >= 0 && v >= 0 && u + v <= 1) visit(column, row, [x, a[1] + u * (b[1] - a[1]) + v * (c[1] - a[1]), z]);
    }
  }
}
