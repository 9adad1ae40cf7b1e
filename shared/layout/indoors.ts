import { lerp, type Vec3 } from "../geometry/vector.ts";
import type { Layout } from "./layout.ts";

const SAMPLES = 12;
/** Metres over a floor between which a ceiling is looked for. */
const [LOWEST, HIGHEST] = [1.8, 30];
/** Metres over the floor at which a level with no ceiling is cut. */
const STOREY = 3;

/** The floor and the ceiling, if there is one, at places all over what a level has built. */
function samplesOf({ meshes, ground, obstacles }: Layout): { floor: number; ceiling?: number }[] {
  const solids = meshes?.items.filter(({ use }) => use === "solid") ?? [];
  if (solids.length === 0) return [];
  const [minX, minZ] = (["minX", "minZ"] as const).map((key) =>
    solids.reduce((least, each) => Math.min(least, each[key]), Infinity),
  );
  const [maxX, maxZ] = (["maxX", "maxZ"] as const).map((key) =>
    solids.reduce((most, each) => Math.max(most, each[key]), -Infinity),
  );
  return Array.from({ length: SAMPLES ** 2 }, (_, i) => {
    const x = lerp(minX, maxX, ((i % SAMPLES) + 0.5) / SAMPLES);
    const z = lerp(minZ, maxZ, (Math.floor(i / SAMPLES) + 0.5) / SAMPLES);
    const floor = ground(x, z);
    const [from, to] = [LOWEST, HIGHEST].map((height): Vec3 => [x, floor + height, z]);
    return { floor, ceiling: obstacles.cast(from, to)?.at[1] };
  });
}

/** Whether nearly all of a level has a roof over it. */
export function isIndoors(layout: Layout): boolean {
  const samples = samplesOf(layout);
  return samples.filter(({ ceiling }) => ceiling !== undefined).length > 0.8 * samples.length;
}

/** The height of a level's usual ceiling. */
export function headroomOf(layout: Layout): number {
  const samples = samplesOf(layout);
  const ceilings = samples.flatMap(({ ceiling }) => ceiling ?? []);
  const heights = (ceilings.length > 0 ? ceilings : samples.map(({ floor }) => floor + STOREY)).sort((p, q) => p - q);
  return heights[heights.length >> 2] ?? STOREY;
}
