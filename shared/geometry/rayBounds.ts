import type { Bounds } from "./bounds.ts";
import type { Ray } from "./solid.ts";

/** Whether a ray starts in, or passes through, the bounds once they are grown by `margin` on every side. */
export function rayMeetsBounds({ origin, direction }: Ray, { min, max }: Bounds, margin: number): boolean {
  let enter = 0;
  let leave = Number.POSITIVE_INFINITY;
  for (let axis = 0; axis < 3; axis++) {
    const low = min[axis] - margin - origin[axis];
    const high = max[axis] + margin - origin[axis];
    const run = direction[axis];
    if (!(low <= high)) return false;
    if (run === 0) {
      if (low > 0 || high < 0) return false;
      continue;
    }
    enter = Math.max(enter, (run > 0 ? low : high) / run);
    leave = Math.min(leave, (run > 0 ? high : low) / run);
    if (enter > leave) return false;
  }
  return true;
}

/** True for all bounds that hold a point within `angle` radians of the ray, and for few others. */
export function coneMeetsBounds(ray: Ray, bounds: Bounds, angle: number): boolean {
  let furthestSquared = 0;
  for (let axis = 0; axis < 3; axis++) {
    furthestSquared += Math.max(ray.origin[axis] - bounds.min[axis], bounds.max[axis] - ray.origin[axis]) ** 2;
  }
  return rayMeetsBounds(ray, bounds, angle * Math.sqrt(furthestSquared));
}
