import { toWorld } from "../../shared/geometry/frame.ts";
import type { Solid } from "../../shared/geometry/solid.ts";
import type { Vec3 } from "../../shared/geometry/vector.ts";
import { cornersOf } from "../../shared/layout/plots.ts";

export function boxEdges(solid: Solid): Vec3[][] {
  const corners = cornersOf(solid);
  const [base, top] = [corners.slice(0, 4), corners.slice(4)];
  return [[...base, base[0]], [...top, top[0]], ...base.map((corner, i) => [corner, top[i]])];
}

/** A chevron on the ground that points out from a building's front. */
export function frontMark(solid: Solid): Vec3[] {
  const front = solid.size[2] / 2 + 0.5;
  return [-1, 0, 1].map((side) => toWorld(solid, [side * 0.7, 0.05, front + (side === 0 ? 0.7 : 0)]));
}
