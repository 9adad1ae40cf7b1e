import { HARBOUR_LIMITS, type Sea } from "../../../shared/format/harbour.ts";
import { clamp, round, type Vec3 } from "../../../shared/geometry/vector.ts";
import { snapLength } from "../../editor/state/snapping.ts";
import { onLevel } from "../../editor/tools/groupDrag.ts";
import type { PointerInput } from "../../editor/tools/tool.ts";

const LONGEST_SIDE = 100_000;

export const longestSide = ({ cubeSize }: Pick<Sea, "cubeSize">): number =>
  Math.min(LONGEST_SIDE, cubeSize * HARBOUR_LIMITS.cubesAlongSide);

export function snappedOnLevel({ ray, mod }: PointerInput, height: number): Vec3 | undefined {
  const at = onLevel(ray, height);
  return at && [snapLength(at[0], mod), height, snapLength(at[2], mod)];
}

/** Whole cubes, from the corner `from`, which stays where it is, toward `to`. */
export function seaBetween(from: Vec3, to: Vec3, level: number, cubeSize: number): Pick<Sea, "at" | "size"> {
  const [x, z] = [0, 2].map((axis) => {
    const reach = to[axis] - from[axis];
    const side = clamp(
      Math.round(Math.abs(reach) / cubeSize) * cubeSize,
      Math.max(cubeSize, 0.1),
      longestSide({ cubeSize }),
    );
    return reach < 0 ? -side : side;
  });
  return {
    at: [round(from[0] + x / 2), round(level), round(from[2] + z / 2)],
    size: [round(Math.abs(x)), round(Math.abs(z))],
  };
}
