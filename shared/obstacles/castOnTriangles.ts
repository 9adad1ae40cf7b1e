// An import casts some hundred thousand short rays, so this makes no vector of its own.

import type { Affine } from "../geometry/affine.ts";
import type { Triangles } from "./triangles.ts";
import { MARGIN, nodesOf } from "./triangleTree.ts";

/** A ray in the world. Each cast that meets something shortens it, and notes what it met. */
export class Probe {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  /** A unit vector. */
  wayX = 0.5;
  wayY = 0.5;
  wayZ = 0.5;
  /** Only what is between these two distances counts. */
  near = 0.5;
  far = 0.5;
  /** Of the triangle that was met, in the world. It has any length, and may point to either side. */
  normalX = 0.5;
  normalY = 0.5;
  normalZ = 0.5;
  isBare = false;
}

/** The share of a triangle by which a ray may miss it, so that none slips through a seam. */
const SLACK = 1e-9;
/** The square of the sine of an angle. A ray at less than this to a triangle runs along it. */
const ALONG = 1e-22;
/** Stands for 1 / 0, which would give NaN where a ray lies in a box's face. */
const STEEPEST = 1e30;

/** Whether the probe meets any of the triangles, from either side. `m` takes the world into their own frame. */
export function castOnTriangles(triangles: Triangles, m: Affine, probe: Probe): boolean {
  const { indices, boxes, links } = nodesOf(triangles);
  const { positions } = triangles;
  const { near } = probe;
  const x = m[0] * probe.x + m[3] * probe.y + m[6] * probe.z + m[9];
  const y = m[1] * probe.x + m[4] * probe.y + m[7] * probe.z + m[10];
  const z = m[2] * probe.x + m[5] * probe.y + m[8] * probe.z + m[11];
  const dx = m[0] * probe.wayX + m[3] * probe.wayY + m[6] * probe.wayZ;
  const dy = m[1] * probe.wayX + m[4] * probe.wayY + m[7] * probe.wayZ;
  const dz = m[2] * probe.wayX + m[5] * probe.wayY + m[8] * probe.wayZ;
  const perX = dx === 0 ? STEEPEST : 1 / dx;
  const perY = dy === 0 ? STEEPEST : 1 / dy;
  const perZ = dz === 0 ? STEEPEST : 1 / dz;
  let { far } = probe;
  let isMet = false;

  for (let node = 0; node * 3 < links.length; ) {
    const at = node * 6;
    const toX = (boxes[at] - x) * perX;
    const toY = (boxes[at + 1] - y) * perY;
    const toZ = (boxes[at + 2] - z) * perZ;
    const halfX = (boxes[at + 3] + MARGIN) * Math.abs(perX);
    const halfY = (boxes[at + 4] + MARGIN) * Math.abs(perY);
    const halfZ = (boxes[at + 5] + MARGIN) * Math.abs(perZ);
    const enters = Math.max(near, toX - halfX, toY - halfY, toZ - halfZ);
    if (enters > far || enters > toX + halfX || enters > toY + halfY || enters > toZ + halfZ) {
      node = links[node * 3];
      continue;
    }
    for (let i = links[node * 3 + 1], end = links[node * 3 + 2]; i < end; i += 3) {
      const a = indices[i] * 3;
      const b = indices[i + 1] * 3;
      const c = indices[i + 2] * 3;
      const ux = positions[b] - positions[a];
      const uy = positions[b + 1] - positions[a + 1];
      const uz = positions[b + 2] - positions[a + 2];
      const vx = positions[c] - positions[a];
      const vy = positions[c + 1] - positions[a + 1];
      const vz = positions[c + 2] - positions[a + 2];
      const nx = uy * vz - uz * vy;
      const ny = uz * vx - ux * vz;
      const nz = ux * vy - uy * vx;
      const px = positions[a] - x;
      const py = positions[a + 1] - y;
      const pz = positions[a + 2] - z;
      const facing = nx * dx + ny * dy + nz * dz;
      const depth = (nx * px + ny * py + nz * pz) / facing;
      if (!(depth > near && depth < far)) continue;
      const qx = py * dz - pz * dy;
      const qy = pz * dx - px * dz;
      const qz = px * dy - py * dx;
      const towardB = (vx * qx + vy * qy + vz * qz) / facing;
      const towardC = -(ux * qx + uy * qy + uz * qz) / facing;
      if (towardB < -SLACK || towardC < -SLACK || towardB + towardC > 1 + SLACK) continue;
      if (facing * facing <= ALONG * (nx * nx + ny * ny + nz * nz) * (dx * dx + dy * dy + dz * dz)) continue;
      far = depth;
      isMet = true;
      probe.normalX = m[0] * nx + m[1] * ny + m[2] * nz;
      probe.normalY = m[3] * nx + m[4] * ny + m[5] * nz;
      probe.normalZ = m[6] * nx + m[7] * ny + m[8] * nz;
      probe.isBare = indices[i] >= triangles.firstBare;
    }
    node++;
  }
  probe.far = far;
  return isMet;
}
