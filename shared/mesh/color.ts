import type { Style } from "../format/style.ts";
import type { Vec3 } from "../geometry/vector.ts";

/** "#rgb" or "#rrggbb" in sRGB, as the linear colour that glTF and shaders work in. */
export function linearColor(hex: string): Vec3 {
  const digits = hex.length === 4 ? [...hex.slice(1)].map((digit) => digit + digit).join("") : hex.slice(1);
  const channel = (index: number): number => {
    const value = Number.parseInt(digits.slice(index * 2, index * 2 + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return [channel(0), channel(1), channel(2)];
}

/** A trait's colour, then its others. */
const paletteOf = ({ color, otherColors }: { color: string; otherColors: { color: string }[] }): Vec3[] =>
  [color, ...otherColors.map((other) => other.color)].map(linearColor);

/** A style's colours, parsed once for a whole mesh. The lists are in the order of its rows. */
export interface StyleColors {
  cable: Vec3;
  spark: Vec3;
  knot: Vec3;
  strands: Vec3[];
  strips: Vec3[];
  hangers: Vec3[][];
}

export const colorsOf = ({ color, sparkColor, knots, strands, glow, hangers }: Style): StyleColors => ({
  cable: linearColor(color),
  spark: linearColor(sparkColor),
  knot: linearColor(knots?.color ?? color),
  strands: strands.map((strand) => linearColor(strand.color)),
  strips: glow ? paletteOf(glow) : [],
  hangers: hangers.map(paletteOf),
});
