import type { Zone } from "../../../shared/format/cell.ts";
import { length2, lerp, type Vec2, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { Ground } from "../../../shared/layout/ground.ts";

/** Metres over the ground, enough to clear the paving. */
const LIFT = 0.2;
const HATCH_SPACING = 1.5;
const MOST_HATCHES = 120;
const MOST_STEPS = 100;

/** A line in plan, laid on the ground. */
function draped(points: readonly Vec2[], ground: Ground): Vec3[] {
  const lifted = (x: number, z: number): Vec3 => [x, ground(x, z) + LIFT, z];
  return points.flatMap(([x, z], index) => {
    if (index === 0 || !ground.terrain) return [lifted(x, z)];
    const [fromX, fromZ] = points[index - 1];
    const steps = Math.min(MOST_STEPS, Math.ceil(length2(x - fromX, z - fromZ)));
    return Array.from({ length: steps }, (_, i) =>
      lifted(lerp(fromX, x, (i + 1) / steps), lerp(fromZ, z, (i + 1) / steps)),
    );
  });
}

export const zoneOutline = (points: readonly Vec2[], ground: Ground): Vec3[] =>
  draped([...points, ...points.slice(0, 1)], ground);

/** Diagonal lines that fill an outline. Unlike a tint, they show where two zones overlap and hide nothing. */
export function zoneHatching(points: readonly Vec2[], ground: Ground): Vec3[][] {
  const sums = points.map(([x, z]) => x + z);
  const [least, most] = [Math.min(...sums), Math.max(...sums)];
  const spacing = Math.max(HATCH_SPACING, (most - least) / MOST_HATCHES);
  const lines: Vec3[][] = [];
  for (let sum = least + spacing / 2; sum < most; sum += spacing) {
    const crossings = points.flatMap(([x], i) => {
      const next = (i + 1) % points.length;
      return sums[i] > sum === sums[next] > sum
        ? []
        : [lerp(x, points[next][0], (sum - sums[i]) / (sums[next] - sums[i]))];
    });
    const ends = crossings.sort((p, q) => p - q).map((x): Vec2 => [x, sum - x]);
    for (let i = 0; i < ends.length; i += 2) lines.push(draped(ends.slice(i, i + 2), ground));
  }
  return lines;
}

export function zoneColor({ keepClear, state, mess, style }: Zone): string {
  if (keepClear) return "#3fe0c5";
  if (state) return "#ff7ab8";
  if (style) return "#ffd166";
  return mess === undefined ? "#d5d9e0" : "#b79bff";
}

export function describeZone({ keepClear, state, mess, style }: Zone): string {
  return [keepClear && "clear", state, style, mess !== undefined && `mess ${mess}`].filter(Boolean).join(", ");
}
