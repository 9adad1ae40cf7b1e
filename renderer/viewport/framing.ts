import { addScaled, clamp, cross, dot, normalize, subtract, type Vec3 } from "../../shared/geometry/vector.ts";
import { cornersOf, extentOf, solidAt } from "../../shared/layout/plots.ts";
import { longestLeg, type Pose } from "../../shared/layout/streetViews.ts";
import type { BuiltCell } from "../../shared/pipeline/builtCell.ts";
import { pointsOf } from "../../shared/things/things.ts";

const DEGREE = Math.PI / 180;
/** The share of the picture that framed points fill, clear of the controls along its edges. */
const FILL = { width: 0.92, height: 0.84 };
/** Metres that are kept in view round a single point. */
const LEAST_RADIUS = 2;
const EMPTY_SITE: Vec3[] = [
  [-25, 0, -15],
  [25, 0, 15],
];

/**
 * The nearest camera that sees every point, looking against the unit vector `back`. `covered` is the share of the
 * picture's width that is hidden on its left.
 */
export function fitView(
  points: readonly Vec3[],
  back: Vec3,
  { fov, aspect }: { fov: number; aspect: number },
  covered = 0,
): Pose {
  const right = normalize(cross([0, 1, 0], back), [1, 0, 0]);
  const up = cross(back, right);
  const near = points.map((point) => subtract(point, points[0]));
  const most = (measure: (p: Vec3) => number): number =>
    near.reduce((found, p) => Math.max(found, measure(p)), Number.NEGATIVE_INFINITY);
  // Two opposite sides of the view are pushed in until each touches a point; the eye is where they meet.
  const squeeze = (axis: Vec3, highSlope: number, lowSlope = highSlope): { aside: number; depth: number } => {
    const high = most((p) => dot(p, axis) + highSlope * dot(p, back));
    const low = most((p) => -dot(p, axis) + lowSlope * dot(p, back));
    const depth = (high + low) / (highSlope + lowSlope);
    return { aside: high - highSlope * depth, depth };
  };
  const slope = Math.tan((fov / 2) * DEGREE);
  const leftFill = clamp(1 - 2 * covered, FILL.width / 2, FILL.width);
  const across = squeeze(right, slope * aspect * FILL.width, slope * aspect * leftFill);
  const upward = squeeze(up, slope * FILL.height);
  const [front, rear] = [most((p) => dot(p, back)), -most((p) => -dot(p, back))];
  const middle = (front + rear) / 2;
  const depth = Math.max(across.depth, upward.depth, middle + LEAST_RADIUS / slope, front + LEAST_RADIUS);
  const axis = addScaled(addScaled(points[0], right, across.aside), up, upward.aside);
  return { eye: addScaled(axis, back, depth), target: addScaled(axis, back, middle) };
}

/** The corners of all that is built and of the seas or, failing that, the streets and wires. */
export function outlineOf({ layout, cell, wires }: BuiltCell): Vec3[] {
  // A level's trees and scenery may reach far beyond the place where its cables are.
  const holding = cell.source?.level ? layout.boxes.items.filter(({ owner }) => owner.fixings.length > 0) : [];
  const corners = (holding.length > 0 ? holding : layout.boxes.items).flatMap(({ minX, maxX, minZ, maxZ, at, size }) =>
    [minX, maxX].flatMap((x) => [minZ, maxZ].flatMap((z) => [at[1], at[1] + size[1]].map((y): Vec3 => [x, y, z]))),
  );
  const seas = pointsOf({ seas: cell.seas });
  if (corners.length + seas.length > 0) return [...corners, ...seas];
  const loose = [
    ...layout.buildings.flatMap(({ frame, resolved }) => cornersOf(solidAt(frame, extentOf(resolved)))),
    ...cell.streets.flatMap(({ points }) => points.map(([x, z]): Vec3 => [x, layout.ground(x, z), z])),
    ...wires.flatMap(({ anchors }) => anchors.filter((at) => at !== undefined)),
  ];
  return loose.length > 0 ? loose : EMPTY_SITE;
}

/** Down the main street, where the cables show against the paving. A building alone is seen from its front. */
export function firstAngles({ layout, cell }: BuiltCell): { azimuth: number; polar: number } {
  // A level may be walled in, so it is seen from higher up.
  if (cell.source?.level) return { azimuth: -25 * DEGREE, polar: 42 * DEGREE };
  if (layout.buildings.length === 1) return { azimuth: -30 * DEGREE, polar: 72 * DEGREE };
  const { a, b } = longestLeg(layout) ?? { a: [0, 0], b: [1, 0] };
  return { azimuth: Math.atan2(a[0] - b[0], a[1] - b[1]) + 13 * DEGREE, polar: 62 * DEGREE };
}
