import { cubesAlong, type Sea } from "../format/harbour.ts";
import type { PlanBounds } from "../geometry/planIndex.ts";
import type { Vec2, Vec3 } from "../geometry/vector.ts";
import type { Ground } from "../layout/ground.ts";
import { simplex } from "./simplex.ts";

type Waves = Pick<Sea, "at" | "waveSize" | "velocity">;

export const inNoise = ({ waveSize, velocity }: Waves, x: number, z: number, time: number): Vec2 => [
  x * waveSize[0] + velocity[0] * time,
  z * waveSize[2] + velocity[1] * time,
];

/**
 * The water's height, which all other code takes from here. A cube's top is at the height of the wave at its middle.
 */
export const seaHeight = (sea: Waves, x: number, z: number, time: number): number =>
  sea.at[1] + sea.waveSize[1] * simplex(...inNoise(sea, x, z, time));

export interface SeaGrid extends PlanBounds {
  columns: number;
  rows: number;
}

/** The rectangle that is drawn: the sea's size, rounded to whole cubes. */
export function gridOf({ at, size, cubeSize }: Sea): SeaGrid {
  const [columns, rows] = size.map((side) => cubesAlong(side, cubeSize));
  const [x, z] = [(columns * cubeSize) / 2, (rows * cubeSize) / 2];
  return { columns, rows, minX: at[0] - x, maxX: at[0] + x, minZ: at[2] - z, maxZ: at[2] + z };
}

function covers(sea: Sea, x: number, z: number): boolean {
  const { minX, maxX, minZ, maxZ } = gridOf(sea);
  return x >= minX && x <= maxX && z >= minZ && z <= maxZ;
}

/** Where seas overlap, the highest; of those, the first by id. */
export function seaAt(seas: readonly Sea[], x: number, z: number): Sea | undefined {
  return seas.filter((sea) => covers(sea, x, z)).sort((a, b) => b.at[1] - a.at[1] || (a.id < b.id ? -1 : 1))[0];
}

/** The bed of a sea's basin. It is always under the deepest trough. */
export const bedOf = ({ at, basin, waveSize }: Sea): number => at[1] - Math.max(basin, waveSize[1] + 0.1);

/** The ground, with the seas' basins cut into it. */
export const withBasins =
  (ground: Ground, seas: readonly Sea[]): Ground =>
  (x, z) => {
    const beds = seas.filter((sea) => sea.basin > 0 && covers(sea, x, z)).map(bedOf);
    return beds.length > 0 ? Math.min(...beds) : ground(x, z);
  };

/** The four corners at a height, and the first again. */
export function seaOutline(sea: Sea, y: number, inset = 0): Vec3[] {
  const { minX, maxX, minZ, maxZ } = gridOf(sea);
  const [left, right, back, front] = [minX + inset, maxX - inset, minZ + inset, maxZ - inset];
  return [
    [left, y, back],
    [left, y, front],
    [right, y, front],
    [right, y, back],
    [left, y, back],
  ];
}
