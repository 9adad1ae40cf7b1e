import type { Terrain } from "../format/terrain.ts";
import { lerp, round, type Vec2 } from "../geometry/vector.ts";

/** A larger image is thinned to this many samples along its longer side, which keeps a cell's file to about 2 MB. */
const MOST_SAMPLES = 513;

export interface HeightImage {
  columns: number;
  rows: number;
  /** Row by row from the top: 0 for black, 1 for white. */
  levels: Float32Array;
}

export interface HeightRange {
  /** Metres along x. The depth follows from the image's shape. */
  width: number;
  centre: Vec2;
  black: number;
  white: number;
}

export function sampleImage(width: number, height: number, levelAt: (x: number, y: number) => number): HeightImage {
  const step = Math.max(1, (Math.max(width, height) - 1) / (MOST_SAMPLES - 1));
  const [columns, rows] = [width, height].map((side) => Math.max(2, Math.round((side - 1) / step) + 1));
  const levels = Float32Array.from({ length: columns * rows }, (_, index) => {
    const u = ((index % columns) * (width - 1)) / (columns - 1);
    const v = (Math.floor(index / columns) * (height - 1)) / (rows - 1);
    const along = (y: number): number => lerp(levelAt(Math.floor(u), y), levelAt(Math.ceil(u), y), u % 1);
    return lerp(along(Math.floor(v)), along(Math.ceil(v)), v % 1);
  });
  return { columns, rows, levels };
}

/** The image's top edge goes to the least z, so that it looks the same from above. */
export function terrainOfImage(
  { columns, rows, levels }: HeightImage,
  { width, centre, black, white }: HeightRange,
): Terrain {
  const spacing = round(width / (columns - 1), 6);
  const heights = Array.from({ length: rows }, (_, row) =>
    Array.from(levels.subarray(row * columns, (row + 1) * columns), (level) => round(lerp(black, white, level), 3)),
  );
  return { origin: [round(centre[0] - width / 2), round(centre[1] - (spacing * (rows - 1)) / 2)], spacing, heights };
}
