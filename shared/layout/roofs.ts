import type { Part } from "../format/recipe.ts";
import type { Slope } from "../geometry/solid.ts";
import type { Vec3 } from "../geometry/vector.ts";

/** The faces that cut a part's box down to a pitched roof. All four faces of a hip roof have one pitch. */
export function slopesOf({ shape, axis }: Pick<Part, "shape" | "axis">, [width, height, depth]: Vec3): Slope[] {
  const acrossX = (pitch: number): Slope[] =>
    [pitch, -pitch].map((perX) => ({ base: (pitch * width) / 2, perX, perZ: 0 }));
  const acrossZ = (pitch: number): Slope[] =>
    [pitch, -pitch].map((perZ) => ({ base: (pitch * depth) / 2, perX: 0, perZ }));
  if (shape === "gable") return axis === "z" ? acrossX((2 * height) / width) : acrossZ((2 * height) / depth);
  if (shape !== "hip") return [];
  const pitch = (2 * height) / Math.min(width, depth);
  return [...acrossX(pitch), ...acrossZ(pitch)];
}
