import type { Vec3 } from "../geometry/vector.ts";
import { add, addScaled, normalize, round, roundPoint } from "../geometry/vector.ts";
import type { Extent } from "./plots.ts";
import type { SurfaceHit } from "./surface.ts";

export interface Seat {
  at: Vec3;
  /** Set on a wall, which decides the way that it faces. */
  yaw?: number;
  /** The id of the building that it is on. */
  on?: string;
}

/** A surface whose normal rises less than this is a wall. */
const STEEPEST_ROOF = 0.3;

/** Where a prop goes on a surface: standing on a roof, or with its back to a wall and its middle at the point. */
export function seatOn(
  { at, normal }: Pick<SurfaceHit, "at" | "normal">,
  extent: Extent,
  stretch: Vec3 = [1, 1, 1],
): Seat {
  if (normal[1] > STEEPEST_ROOF) return { at: roundPoint(at, 3) };
  const height = extent.size[1] * stretch[1];
  const base = extent.at[1] * stretch[1];
  if (normal[1] < -STEEPEST_ROOF) return { at: roundPoint(add(at, [0, -base - height, 0]), 3) };
  const out = normalize([normal[0], 0, normal[2]]);
  const back = (extent.size[2] / 2) * Math.abs(stretch[2]) - extent.at[2] * stretch[2];
  return {
    at: roundPoint(add(addScaled(at, out, back), [0, -base - height / 2, 0]), 3),
    yaw: round((Math.atan2(out[0], out[2]) * 180) / Math.PI),
  };
}
