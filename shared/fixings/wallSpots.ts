import { composed, determinant, scaling } from "../geometry/affine.ts";
import { dot, length2, lerp, magnitude, type Vec3 } from "../geometry/vector.ts";
import { modelToBuilding } from "../layout/partMeshes.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import { eachTriangle, type PlacedTriangle } from "../obstacles/eachTriangle.ts";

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

/** The spots of each row of the lattice. */
type Rows = Map<number, WallSpot[]>;

/** The height at which an edge passes a place along its wall; NaN if it does not. */
const crossing = (u: number, fromU: number, fromY: number, toU: number, toY: number): number =>
  fromU > u === toU > u ? Number.NaN : lerp(fromY, toY, (u - fromU) / (toU - fromU));

function addSpots(rows: Rows, { a, b, c, normal, isBare }: PlacedTriangle, hand: number, mesh: number): void {
  if (isBare || !(Math.abs(normal[1]) < UPRIGHT * magnitude(normal))) return;
  const level = length2(normal[0], normal[2]);
  const x = normal[0] / level;
  const z = normal[2] / level;
  const uA = a[0] * z - a[2] * x;
  const uB = b[0] * z - b[2] * x;
  const uC = c[0] * z - c[2] * x;
  const last = Math.max(uA, uB, uC);
  for (let column = Math.ceil(Math.min(uA, uB, uC) / ALONG - 0.53); (column + 0.53) * ALONG <= last; column++) {
    const u = (column + 0.53) * ALONG;
    const onAB = crossing(u, uA, a[1], uB, b[1]);
    const onBC = crossing(u, uB, b[1], uC, c[1]);
    const onCA = crossing(u, uC, c[1], uA, a[1]);
    const one = Number.isNaN(onAB) ? onCA : onAB;
    const other = Number.isNaN(onBC) ? onCA : onBC;
    const low = Math.min(one, other);
    const top = Math.floor(Math.max(one, other) / UP - 0.67);
    for (let row = top; row > top - MOST_IN_COLUMN && (row + 0.67) * UP >= low; row--) {
      const y = (row + 0.67) * UP;
      const out = (dot(normal, a) - normal[1] * y) / level;
      const spot = { x: u * z + out * x, y, z: out * z - u * x, outX: x * hand, outZ: z * hand, mesh };
      if (!rows.get(row)?.push(spot)) rows.set(row, [spot]);
    }
  }
}

/** A lattice of places over a building's upright triangles, highest first. Copies of one size have the same. */
export function wallSpotsOf({ meshes, frame }: PlacedBuilding): WallSpot[] {
  const rows: Rows = new Map();
  const stretch = scaling((frame.scale ?? [1, 1, 1]).map(Math.abs) as Vec3);
  for (const [mesh, { triangles, part, use }] of meshes.entries()) {
    if (use !== "solid") continue;
    const matrix = composed(stretch, modelToBuilding(triangles.bounds, part.local));
    const hand = Math.sign(determinant(matrix));
    eachTriangle(triangles, matrix, (triangle) => addSpots(rows, triangle, hand, mesh));
  }
  return ([] as WallSpot[]).concat(...[...rows.values()].sort((p, q) => q[0].y - p[0].y));
}
