import type { FoundFixing } from "../format/levelSource.ts";
import type { FixingKind } from "../format/recipe.ts";
import { transformed } from "../geometry/affine.ts";
import { PlanIndex } from "../geometry/planIndex.ts";
import { add, mix, planDistance, scale, type Vec3 } from "../geometry/vector.ts";
import type { Box, PlacedBuilding } from "../layout/placeBuilding.ts";
import { MeshSurfaces } from "../obstacles/meshSurfaces.ts";
import { STAND_OFF } from "../stringing/suggestFixings.ts";
import { times } from "../util/times.ts";
import { entryAt } from "./entries.ts";

/** The share of a pole's height, from its top, that its arm is in. */
const HEAD = 0.12;
/** Metres. */
const SHORTEST_ARM = 0.9;

/** One building's own triangles, and nothing else. */
export const surfacesOf = ({ meshes }: PlacedBuilding): MeshSurfaces<Box> => new MeshSurfaces(new PlanIndex(meshes));

/** Fixings on top of a pole: at the ends and the middle of its arm, or one if it has none. */
export function fixingsOnTop(building: PlacedBuilding, kind: FixingKind): FoundFixing[] {
  const points = building.meshes.flatMap(({ triangles: { positions }, toWorld }) =>
    times(positions.length / 3, (i) =>
      transformed(toWorld, [positions[i * 3], positions[i * 3 + 1], positions[i * 3 + 2]]),
    ),
  );
  if (points.length === 0) return [];
  const peak = points.reduce((most, p) => (p[1] > most[1] ? p : most));
  const depth = HEAD * (peak[1] - building.frame.at[1]);
  const head = points.filter((p) => p[1] >= peak[1] - depth);
  const furthestFrom = (from: Vec3): Vec3 =>
    head.reduce((most, p) => (planDistance(p, from) > planDistance(most, from) + 1e-6 ? p : most));
  const start = furthestFrom(peak);
  const end = furthestFrom(start);
  const hasArm = kind === "insulator" && planDistance(start, end) >= SHORTEST_ARM;
  const surfaces = surfacesOf(building);
  const topAt = ([x, , z]: Vec3) => surfaces.cast([x, peak[1] + 1, z], [x, peak[1] - depth - 0.01, z]);
  const middle = scale(head.reduce(add), 1 / head.length);
  const hits = (hasArm ? [0.08, 0.5, 0.92].map((share) => mix(start, end, share)) : [middle]).flatMap(
    (p) => topAt(p) ?? [],
  );
  return (hits.length > 0 ? hits : [surfaces.nearest(peak, 1)]).flatMap((hit) =>
    hit?.part ? [entryAt(hit.part, hit.at, [0, STAND_OFF, 0], kind)] : [],
  );
}
