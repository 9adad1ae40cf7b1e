import type { Ray } from "../../../shared/geometry/solid.ts";
import { addScaled, dot, subtract, type Vec3 } from "../../../shared/geometry/vector.ts";

/** Past this, a ray that skims a plane or a line would fling what is dragged out of sight. */
const FURTHEST = 1_000;

export function onPlane({ origin, direction }: Ray, point: Vec3, normal: Vec3): Vec3 | undefined {
  const away = dot(subtract(point, origin), normal) / dot(direction, normal);
  return away > 0 && away < FURTHEST ? addScaled(origin, direction, away) : undefined;
}

/** How far along an axis through `point` the ray passes nearest to it. Undefined when it looks straight along it. */
export function alongLine({ origin, direction }: Ray, point: Vec3, axis: number): number | undefined {
  const gap = subtract(origin, point);
  const lean = direction[axis];
  const along = (gap[axis] - lean * dot(gap, direction)) / (1 - lean * lean);
  return Math.abs(lean) <= 0.999 && Math.abs(along) < FURTHEST ? along : undefined;
}
