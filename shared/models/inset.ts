import { AXES, type Bounds } from "../geometry/bounds.ts";
import { round } from "../geometry/vector.ts";
import { GRID, type Voxel } from "./voxels.ts";

const MOST_INSET = 1;

/** How far behind a box's sides the model's walls mostly are. Sills and gutters hold a box out from its wall. */
export function insetOf(box: Bounds, voxels: readonly Voxel[]): number {
  const within = voxels.filter(({ min, max }) =>
    AXES.every((axis) => min[axis] <= box.max[axis] && max[axis] >= box.min[axis]),
  );
  const behindSide = (axis: number, end: "min" | "max"): number => {
    const depths = new Map<number, number>();
    for (const voxel of within) {
      const line = voxel.cell[1] * GRID + voxel.cell[2 - axis];
      const depth = (box[end][axis] - voxel[end][axis]) * (end === "max" ? 1 : -1);
      depths.set(line, Math.min(depth, depths.get(line) ?? MOST_INSET));
    }
    return [...depths.values()].sort((a, b) => a - b)[Math.floor(depths.size * 0.75)] ?? 0;
  };
  return round(Math.max(0, ...[0, 2].flatMap((axis) => [behindSide(axis, "min"), behindSide(axis, "max")])), 2);
}
