import type { PlanBounds } from "../geometry/planIndex.ts";
import { eachSampleOn } from "../geometry/sampleTriangle.ts";
import { clamp, magnitude, type Vec2 } from "../geometry/vector.ts";
import { eachTriangle } from "../obstacles/eachTriangle.ts";
import { GENTLE } from "../obstacles/floors.ts";
import type { PlacedMesh } from "../obstacles/meshSurfaces.ts";
import { times } from "../util/times.ts";

/** Metres. A wide level gets a coarser grid. */
const FINEST_SPACING = 0.5;
const MOST_SAMPLES_A_SIDE = 1_500;
/** Metres. A narrower hole in a road, such as a lamp's foot, is paved over. */
const WIDEST_HOLE = 2;
/** Metres. Paving this near to a house that stands on it is its yard. */
const YARD = 3.5;

/** Roads seen from above, row by row, with a free border. */
export interface RoadMask {
  columns: number;
  /** For each sample, the metres to the nearest that is not road. */
  room: Float32Array;
  placeOf(sample: number): Vec2;
}

/** For each sample, the steps to the nearest that `isTarget`, found in one sweep down and one back. */
function stepsTo(columns: number, count: number, isTarget: (sample: number) => boolean): Float32Array {
  const steps = new Float32Array(count).map((_, i) => (isTarget(i) ? 0 : count));
  for (const way of [1, -1]) {
    for (let n = columns + 1; n < count - columns - 1; n++) {
      const i = way > 0 ? n : count - 1 - n;
      const straight = Math.min(steps[i - way], steps[i - way * columns]) + 1;
      const slanted = Math.min(steps[i - way * columns - 1], steps[i - way * columns + 1]) + Math.SQRT2;
      steps[i] = Math.min(steps[i], straight, slanted);
    }
  }
  return steps;
}

/** Unpaves some samples, and the paving that is up to `steps` from them. A verge stops it. */
function clearAround(samples: number[], steps: number, paved: Uint8Array, columns: number): void {
  const around = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => row * columns + column));
  let edge = samples;
  for (let step = 0; step < steps; step++) {
    const next: number[] = [];
    for (const sample of edge) {
      for (const way of around) {
        if (paved[sample + way] !== 1) continue;
        paved[sample + way] = 0;
        next.push(sample + way);
      }
    }
    edge = next;
  }
}

/** `houses` are those that stand on the roads. Their yards are paved, and yet are no road. */
export function roadMaskOf(roads: readonly PlacedMesh<unknown>[], houses: readonly PlanBounds[]): RoadMask {
  const [minX, minZ] = [Math.min(...roads.map((each) => each.minX)), Math.min(...roads.map((each) => each.minZ))];
  const [maxX, maxZ] = [Math.max(...roads.map((each) => each.maxX)), Math.max(...roads.map((each) => each.maxZ))];
  const spacing = Math.max(FINEST_SPACING, Math.max(maxX - minX, maxZ - minZ) / MOST_SAMPLES_A_SIDE);
  const reach = WIDEST_HOLE / 2 / spacing;
  const border = Math.ceil(reach) + 4;
  const [left, top] = [Math.floor(minX / spacing) - border, Math.floor(minZ / spacing) - border];
  const columns = Math.ceil(maxX / spacing) + border - left;
  const paved = new Uint8Array(columns * (Math.ceil(maxZ / spacing) + border - top));
  for (const road of roads) {
    eachTriangle(road.triangles, road.toWorld, ({ a, b, c, normal }) => {
      if (Math.abs(normal[1]) < GENTLE * magnitude(normal)) return;
      eachSampleOn(a, b, c, spacing, (column, row) => {
        paved[(row - top) * columns + column - left] = 1;
      });
    });
  }
  const rows = paved.length / columns;
  const columnAt = (x: number): number => clamp(Math.round(x / spacing) - left, 1, columns - 2);
  const rowAt = (z: number): number => clamp(Math.round(z / spacing) - top, 1, rows - 2);
  const underHouses = houses.flatMap(({ minX, minZ, maxX, maxZ }) =>
    times(rowAt(maxZ) - rowAt(minZ) + 1, (row) =>
      times(columnAt(maxX) - columnAt(minX) + 1, (column) => (rowAt(minZ) + row) * columns + columnAt(minX) + column),
    ).flat(),
  );
  clearAround(underHouses, YARD / spacing, paved, columns);
  const toRoad = stepsTo(columns, paved.length, (i) => paved[i] === 1);
  const toOpen = stepsTo(columns, paved.length, (i) => toRoad[i] > reach);
  return {
    columns,
    room: toOpen.map((steps) => (steps > reach + 0.5 ? (steps - reach - 0.5) * spacing : 0)),
    placeOf: (sample) => [
      ((sample % columns) + left + 0.5) * spacing,
      (Math.floor(sample / columns) + top + 0.5) * spacing,
    ],
  };
}
