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
export const paletteOf = ({ color, otherColors }: { color: string; otherColors: { color: string }[] }): Vec3[] =>
  [color, ...otherColors.map((other) => other.color)].map(linearColor);
