// Most roofs are far over anything that can be walked to, and looking at heights alone spares walking over them.

import type { Bounds } from "../geometry/bounds.ts";
import { touchingSets } from "../geometry/touching.ts";
import { magnitude } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import type { Box } from "../layout/placeBuilding.ts";
import { eachTriangle, type PlacedTriangle } from "../obstacles/eachTriangle.ts";
import { LOW_THING } from "../obstacles/floors.ts";
import type { PlacedMesh } from "../obstacles/meshSurfaces.ts";

type Mesh = PlacedMesh<Box>;

/** Metres: a stride, and the most that it may climb. */
export const [STRIDE, CLIMB] = [0.5, 0.55];
/** The least upward share of the normal of what can be walked up. */
const WALKABLE = 0.75;

export const isWalkable = ({ normal }: PlacedTriangle, { hand }: Mesh): boolean =>
  normal[1] * hand > WALKABLE * magnitude(normal);

/** No floor beside a mesh is higher than this. Where it has no ground under it, any part of it may be the floor. */
function highestFloorBy(mesh: Mesh, { meshes, ground }: Layout): number {
  const grounds = meshes?.near(mesh, STRIDE).filter(({ use }) => use !== "solid") ?? [];
  const holds = ({ minX, minZ, maxX, maxZ }: Mesh): boolean =>
    minX <= mesh.minX && minZ <= mesh.minZ && maxX >= mesh.maxX && maxZ >= mesh.maxZ;
  if ((ground.level?.under ?? ground).terrain || (ground.level && !grounds.some(holds))) return Infinity;
  return grounds.reduce((most, { maxY }) => Math.max(most, maxY), ground.level ? -Infinity : 0) + LOW_THING;
}

const boundsOf = ({ minX, minY, minZ, maxX, maxY, maxZ }: Mesh): Bounds => ({
  min: [minX, minY, minZ],
  max: [maxX, maxY, maxZ],
});

/** For each solid mesh, a height over which nothing of it can be reached on foot. */
export function highestReach(layout: Layout): Map<Mesh, number> {
  const solids = layout.meshes?.items.filter(({ use }) => use === "solid") ?? [];
  const reaches = new Map<Mesh, number>();
  for (const touching of touchingSets(solids, boundsOf, CLIMB)) {
    let reach = touching.reduce((most, mesh) => Math.max(most, highestFloorBy(mesh, layout)), -Infinity) + CLIMB;
    /** The highest top of the triangles that start at each height. */
    const tops = new Map<number, number>();
    for (const mesh of reach < Infinity ? touching : []) {
      eachTriangle(mesh.triangles, mesh.toWorld, (triangle) => {
        if (!isWalkable(triangle, mesh)) return;
        const { a, b, c } = triangle;
        const low = Math.min(a[1], b[1], c[1]);
        tops.set(low, Math.max(tops.get(low) ?? low, a[1], b[1], c[1]));
      });
    }
    for (const [low, top] of [...tops].sort((p, q) => p[0] - q[0]))
      if (low <= reach) reach = Math.max(reach, top + CLIMB);
    for (const mesh of touching) reaches.set(mesh, reach);
  }
  return reaches;
}
