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

/** The spots of one triangle that are over each other. */
interface Strip extends WallSpot {
  lowestRow: number;
  /** How far x and z change for each metre up. */
  leanX: number;
  leanZ: number;
}

/** Each strip is given by its highest spot, under that spot's row of the lattice. */
export type Strips = Map<number, Strip[]>;

const heightOf = (row: number): number => (row + 0.67) * UP;

/** The height at which an edge passes a place along its wall; NaN if it does not. */
const crossing = (u: number, fromU: number, fromY: number, toU: number, toY: number): number =>
  fromU > u === toU > u ? Number.NaN : lerp(fromY, toY, (u - fromU) / (toU - fromU));

function addStrips(rows: Strips, { a, b, c, normal, isBare }: PlacedTriangle, hand: number, mesh: number): void {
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
    const top = Math.floor(Math.max(one, other) / UP - 0.67);
    const lowestRow = Math.max(top - MOST_IN_COLUMN + 1, Math.ceil(Math.min(one, other) / UP - 0.67));
    if (!(top >= lowestRow)) continue;
    const y = heightOf(top);
    const out = (dot(normal, a) - normal[1] * y) / level;
    const lean = -normal[1] / level;
    const strip = {
      x: u * z + out * x,
      y,
      z: out * z - u * x,
      outX: x * hand,
      outZ: z * hand,
      mesh,
      lowestRow,
      leanX: lean * x,
      leanZ: lean * z,
    };
    if (!rows.get(top)?.push(strip)) rows.set(top, [strip]);
  }
}

/** A lattice of places over a building's upright triangles. Copies of one size have the same. */
export function wallStripsOf({ meshes, frame }: PlacedBuilding): Strips {
  const rows: Strips = new Map();
  const stretch = scaling((frame.scale ?? [1, 1, 1]).map(Math.abs) as Vec3);
  for (const [mesh, { triangles, part, use }] of meshes.entries()) {
    if (use !== "solid") continue;
    const matrix = composed(stretch, modelToBuilding(triangles.bounds, part.local));
    const hand = Math.sign(determinant(matrix));
    eachTriangle(triangles, matrix, (triangle) => addStrips(rows, triangle, hand, mesh));
  }
  return rows;
}

const stepDown = ({ x, y, z, outX, outZ, mesh, lowestRow, leanX, leanZ }: Strip): Strip => ({
  x: x - leanX * UP,
  y: y - UP,
  z: z - leanZ * UP,
  outX,
  outZ,
  mesh,
  lowestRow,
  leanX,
  leanZ,
});

/** Visits the spots, highest first. `visit` says whether the spots under one are still wanted, and mostly they are not. */
export function eachSpot(strips: Strips, visit: (spot: WallSpot) => boolean): void {
  const starts = [...strips.keys()].sort((p, q) => p - q);
  let lowered: Strip[] = [];
  for (let row = 0; starts.length + lowered.length > 0; row--) {
    if (lowered.length === 0) row = starts[starts.length - 1];
    const inRow = row === starts.at(-1) ? lowered.concat(strips.get(starts.pop() as number) ?? []) : lowered;
    lowered = [];
    for (const strip of inRow) if (visit(strip) && row > strip.lowestRow) lowered.push(stepDown(strip));
  }
}
