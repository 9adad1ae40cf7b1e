import type { Stroke } from "../../../shared/format/dressing.ts";
import { distanceToSegment } from "../../../shared/geometry/plan.ts";
import { subdivided } from "../../../shared/geometry/polyline.ts";
import type { Vec2, Vec3 } from "../../../shared/geometry/vector.ts";
import { add, polylineLength } from "../../../shared/geometry/vector.ts";
import type { Ground } from "../../../shared/layout/ground.ts";
import { times } from "../../../shared/util/times.ts";
import { onGround } from "../../editor/tools/planPoints.ts";

/** Metres over the ground, enough to clear the paving. */
const LIFT = 0.2;
const CIRCLE_STEPS = 32;
const MOST_CIRCLES = 500;

export const strokeColor = (amount: number): string => (amount < 0 ? "#ff4d6a" : "#35f07c");

export const circleAround = ([x, z]: Vec2, radius: number, ground: Ground): Vec3[] =>
  times(CIRCLE_STEPS + 1, (i) => {
    const angle = (2 * Math.PI * i) / CIRCLE_STEPS;
    return add(onGround([x + radius * Math.cos(angle), z + radius * Math.sin(angle)], ground), [0, LIFT, 0]);
  });

/** The edge of the ground that a stroke covers: the parts of its circles that no other part of it covers. */
export function strokeOutline({ points, radius }: Stroke, ground: Ground): Vec3[][] {
  const isOnEdge = ([x, , z]: Vec3): boolean =>
    points.every((b, i) => distanceToSegment(x, z, points[i - 1] ?? b, b) > 0.97 * radius);
  const line = points.map(([x, z]): Vec3 => [x, 0, z]);
  const path = subdivided(line, Math.max(radius / 2, polylineLength(line) / MOST_CIRCLES));
  return path.flatMap(([x, , z]) => {
    const circle = circleAround([x, z], radius, ground);
    const shown = circle.map(isOnEdge);
    return circle.slice(1).flatMap((point, i) => (shown[i] && shown[i + 1] ? [[circle[i], point]] : []));
  });
}
