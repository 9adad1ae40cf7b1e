import { composed, determinant, scaling, transformed } from "../geometry/affine.ts";
import { areaNormal } from "../geometry/triangle.ts";
import { dot, length2, lerp, magnitude, type Vec3 } from "../geometry/vector.ts";
import { modelToBuilding } from "../layout/partMeshes.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";

/** The most upward share of a wall's normal. */
export const UPRIGHT = 0.2;
/** Metres between the places that are tried, along a wall and up it. */
const [ALONG, UP] = [0.4, 0.25];
/** Of one triangle, in one column. A wall's top is what is wanted. */
const MOST_IN_COLUMN = 8;

/** A place on an upright triangle. It is in metres, from its building's foot, before that is turned or mirrored. */
export interface WallSpot {
  x: number;
  y: number;
  z: number;
  /** The way that the triangle's front looks, in plan. */
  outX: number;
  outZ: number;
  /** Which of the building's meshes it is on. */
  mesh: number;
}

function addSpots(spots: WallSpot[], corners: Vec3[], hand: number, mesh: number): void {
  const { 0: a, 1: b, 2: c } = corners;
  const normal = areaNormal(a, b, c);
  const level = length2(normal[0], normal[2]);
  if (!(Math.abs(normal[1]) < UPRIGHT * magnitude(normal))) return;
  const x = normal[0] / level;
  const z = normal[2] / level;
  const along = corners.map((p) => p[0] * z - p[2] * x);
  const last = Math.max(along[0], along[1], along[2]);
  for (
    let column = Math.ceil(Math.min(along[0], along[1], along[2]) / ALONG - 0.53);
    (column + 0.53) * ALONG <= last;
    column++
  ) {
    const u = (column + 0.53) * ALONG;
    let low = Number.POSITIVE_INFINITY;
    let high = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < 3; i++) {
      const j = (i + 1) % 3;
      if (along[i] > u === along[j] > u) continue;
      const y = lerp(corners[i][1], corners[j][1], (u - along[i]) / (along[j] - along[i]));
      low = Math.min(low, y);
      high = Math.max(high, y);
    }
    const top = Math.floor(high / UP - 0.67);
    for (let row = top; row > top - MOST_IN_COLUMN && (row + 0.67) * UP >= low; row--) {
      const y = (row + 0.67) * UP;
      const out = (dot(normal, a) - normal[1] * y) / level;
      spots.push({ x: u * z + out * x, y, z: out * z - u * x, outX: x * hand, outZ: z * hand, mesh });
    }
  }
}

/** A lattice of places over a building's upright triangles, highest first. Copies of one size have the same. */
export function wallSpotsOf({ meshes, frame }: PlacedBuilding): WallSpot[] {
  const spots: WallSpot[] = [];
  const stretch = scaling((frame.scale ?? [1, 1, 1]).map(Math.abs) as Vec3);
  for (const [mesh, { triangles, part, use }] of meshes.entries()) {
    if (use !== "solid") continue;
    const { positions, indices, bounds, firstBare } = triangles;
    const matrix = composed(stretch, modelToBuilding(bounds, part.local));
    const hand = Math.sign(determinant(matrix));
    const corner = (i: number): Vec3 =>
      transformed(matrix, [positions[indices[i] * 3], positions[indices[i] * 3 + 1], positions[indices[i] * 3 + 2]]);
    for (let i = 0; i < indices.length && indices[i] < firstBare; i += 3)
      addSpots(spots, [corner(i), corner(i + 1), corner(i + 2)], hand, mesh);
  }
  return spots.sort((p, q) => q.y - p.y);
}
