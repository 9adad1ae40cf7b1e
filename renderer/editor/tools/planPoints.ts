import type { Street } from "../../../shared/format/cell.ts";
import { makeFrame, toWorld, yawAlong } from "../../../shared/geometry/frame.ts";
import { length2, round, type Vec2, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { Ground } from "../../../shared/layout/ground.ts";
import { hitGround } from "../../../shared/layout/surface.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { snapLength, useSnapping } from "../state/snapping.ts";
import { hitPoint, POINT_REACH, pixelsFrom } from "./hitTest.ts";
import type { PointerInput } from "./tool.ts";

export const STREET_WIDTHS = [0.5, 1_000] as const;

export const onGround = ([x, z]: Vec2, ground: Ground): Vec3 => [x, ground(x, z), z];
export const halfWay = (a: Vec2, b: Vec2): Vec2 => [round((a[0] + b[0]) / 2), round((a[1] + b[1]) / 2)];

/** Mitres are cut short at this many half widths, so that a hairpin does not grow a spike. */
const LONGEST_MITRE = 2;

/** The two kerbs, joined into one loop. */
export function streetOutline({ points, width }: Pick<Street, "points" | "width">, ground: Ground): Vec3[] {
  const normals = points.slice(1).map(([x, z], i): Vec2 => {
    const length = length2(x - points[i][0], z - points[i][1]) || 1;
    return [(z - points[i][1]) / length, (points[i][0] - x) / length];
  });
  const kerb = (side: number): Vec3[] =>
    points.map(([x, z], i) => {
      const [before, after] = [normals[i - 1] ?? normals[i], normals[i] ?? normals[i - 1]];
      const sum = [before[0] + after[0], before[1] + after[1]];
      const size = length2(sum[0], sum[1]) || 1;
      const reach = (((side * width) / 2) * Math.min(LONGEST_MITRE, 2 / size)) / size;
      return onGround([x + sum[0] * reach, z + sum[1] * reach], ground);
    });
  const left = kerb(1);
  return [...left, ...kerb(-1).reverse(), left[0]];
}

/** A street's point under the pointer: on one of `others` if that is near, else on the grid. Shift snaps the heading. */
export function streetPointUnder(
  input: PointerInput,
  { layout }: BuiltCell,
  others: Street[],
  from?: Vec2,
): Vec2 | undefined {
  const junctions = input.mod ? [] : others.flatMap(({ points }) => points);
  const junction = hitPoint(junctions, (point) => onGround(point, layout.ground), input);
  const at = hitGround(layout.ground, input.ray)?.at;
  if (junction || !at) return junction;
  if (!from || !input.shift) return [snapLength(at[0], input.mod), snapLength(at[2], input.mod)];
  const [dx, dz] = [at[0] - from[0], at[2] - from[1]];
  const { angle } = useSnapping.getState();
  const frame = makeFrame([from[0], 0, from[1]], Math.round(yawAlong(dx, dz) / angle) * angle);
  const [x, , z] = toWorld(frame, [snapLength(length2(dx, dz), input.mod), 0, 0]);
  return [round(x, 3), round(z, 3)];
}

/** Whether the pointer is on a point that is already drawn, either on the screen or once it has snapped to `at`. */
export const isOnDrawnPoint = (input: PointerInput, at: Vec2 | undefined, drawn: Vec2, ground: Ground): boolean =>
  String(at) === String(drawn) || pixelsFrom(onGround(drawn, ground), input) < POINT_REACH;
